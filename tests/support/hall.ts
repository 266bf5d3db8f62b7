import { turnsOf } from '../../core/hall/turns.ts';
import { enterResult } from '../../electron/services/desk/results.ts';
import { tournamentView } from '../../electron/services/desk/tournaments.ts';
import { createEvening } from '../../electron/services/hall/evenings.ts';
import { freshDb } from './store.ts';

const GIVEN = ['Anna', 'Edgars', 'Ville', 'Мария', 'Oscar', 'Zdeněk', 'Maximilian', 'Yngve'];
const FAMILY = ['Berg', 'Ozoliņš', 'Hämäläinen', 'Преображенская', 'Lind', 'Novák', 'Schwarzenbach', 'Ås'];

/** Up to 64 made-up names, some of them long. */
export function names(count) {
  return Array.from({ length: count }, (_, n) => `${GIVEN[n % 8]} ${FAMILY[(n + Math.floor(n / 8)) % 8]}`);
}

const ONE_GROUP = { rules: 'table-hockey', phases: [{ name: 'Group', kind: 'groups' }] };

export function groupsAndPlayoff(groups, places, bestOf = 1) {
  const from = { phase: 'Groups', places: [1, places] };
  return {
    rules: 'table-hockey',
    phases: [
      { name: 'Groups', kind: 'groups', groups },
      { name: 'Play-off', kind: 'knockout', from, bestOf },
    ],
  };
}

/** A tournament at real tables. `people` is their number or their names. */
export function eveningOf(people, { db = freshDb(), ...spec } = {}) {
  const listed = (typeof people === 'number' ? names(people) : people).map((name) => ({ name }));
  const id = createEvening(db, { name: 'Evening', plan: ONE_GROUP, people: listed, ...spec });
  const view = () => tournamentView(db, id);
  const type = (game, home, away) =>
    enterResult(db, { fixtureId: game.id, score: { home, away }, decided: 'regulation' });
  /** The better seed wins each game of the next turn. */
  const playTurn = () => {
    const { next } = view();
    for (const game of next.filter(({ turn }) => turn === next[0].turn)) {
      const [more, fewer] = [3 + ((game.home.seed * game.away.seed) % 4), (game.home.seed + game.away.seed) % 3];
      type(game, ...(game.home.seed < game.away.seed ? [more, fewer] : [fewer, more]));
    }
  };
  const playAll = () => {
    while (view().next.length > 0) playTurn();
  };
  return { db, id, view, type, playTurn, playAll, turns: () => turnsOf(view()) };
}
