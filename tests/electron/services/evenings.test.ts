import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../core/random.ts';
import { Refusal } from '../../../core/refusal.ts';
import { translator } from '../../../core/text/translate.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { isOpen, LEAVING_KINDS } from '../../../core/tournament/tournament.ts';
import { revert } from '../../../db/changes.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { joinLate, withdraw, withdrawalConsequences } from '../../../electron/services/desk/entrants.ts';
import { drawRound, orderTie, setPlan } from '../../../electron/services/desk/plans.ts';
import {
  clearResult,
  enterResult,
  enterResults,
  forfeitGame,
  putBack,
} from '../../../electron/services/desk/results.ts';
import { deleteTournament } from '../../../electron/services/desk/tournaments.ts';
import { storedTable } from '../../../electron/services/export/tables.ts';
import { randomResult } from '../../core/tournament/group.ts';
import { deskOf, numbered } from '../../support/desk.ts';
import { randomPlan } from '../../support/plans.ts';
import { contentsOf } from '../../support/store.ts';

/** `EVENINGS=2000 npx vitest run evenings` tries more. */
const SEEDS = Array.from({ length: Number(process.env.EVENINGS ?? 20) }, (_, seed) => seed);
/** These once failed. */
SEEDS.push(45, 227, 255, 269);

function eveningOf(seed) {
  const random = seededRandom(seed);
  const size = 2 + (seed % 15);
  const desk = deskOf(numbered(size), randomPlan(random, size));
  const state = () => stateOf(tournamentById(desk.db, desk.id));
  const any = (list) => (list.length > 0 ? pick(random, list) : undefined);
  const resultOf = (game, { phases }) => {
    const { rules } = phases.find(({ id }) => id === game.phase);
    const outcome = game.stage === 'group' ? undefined : pick(random, ['win', 'loss']);
    const { score, decided } = randomResult(random, rules, { outcome });
    return { fixtureId: game.id, score, decided };
  };
  return { ...desk, random, state, any, resultOf };
}

/** One step towards the end: some of the open group games, or a game of a bracket, or a draw. */
function playOn({ db, id, state, random, any, resultOf }) {
  const now = state();
  const open = now.fixtures.filter(isOpen);
  const game = any(open);
  if (!game) return drawRound(db, id);
  if (game.stage !== 'group') return enterResult(db, resultOf(game, now), true);
  const some = open.filter((other) => other === game || (other.phase === game.phase && random() < 0.5));
  const results = some.map((other) => resultOf(other, now));
  return enterResults(db, id, results, true);
}

const onAGame = (deed) => (evening) => {
  const now = evening.state();
  const game = evening.any(now.fixtures);
  if (game) deed(evening, game, now);
};

/** Each is one change. */
const MISHAPS = [
  onAGame(({ db, resultOf }, game, now) => enterResult(db, resultOf(game, now), true)),
  onAGame(({ db }, game) => clearResult(db, game.id, true)),
  onAGame(({ db, any }, game) => forfeitGame(db, { fixtureId: game.id }, any(['home', 'away']), true)),
  ({ db, id, view, any, random, state }) => {
    const { team } = any(view().entrants);
    const request = { teamId: team.id, games: any([...LEAVING_KINDS, null]), redraw: random() < 0.2 };
    const [before, told] = [state(), withdrawalConsequences(db, id, request)];
    withdraw(db, id, team.id, request.games, true, request.redraw);
    const after = state();
    const champion = ({ podium }) => podium?.gold.seed;
    expect(told.champion ? told.champion.to?.seed : champion(before)).toBe(champion(after));
    const lost = [...told.annulled, ...told.outdated].map(({ result }) => result.matchId);
    expect(new Set(matchesIn(before).filter((match) => !matchesIn(after).includes(match)))).toEqual(new Set(lost));
  },
  ({ db, id, view }) => joinLate(db, id, { team: `Late ${view().entrants.length}` }, true),
  ({ db, id, view, any }) => putBack(db, id, any(view().setAside)?.result.matchId, true),
  ({ db, id, view, any }) =>
    orderTie(
      db,
      id,
      any(view().phases.filter(({ groups }) => groups.length > 0))?.id,
      [any(view().entrants).team.id],
      true,
    ),
  ({ db, id, view, random }) => {
    const { plan, entrants } = view();
    const later = randomPlan(random, entrants.length).phases.slice(1);
    setPlan(db, id, { ...plan, phases: [plan.phases[0], ...later] }, true);
  },
];

function matchesIn({ fixtures }) {
  return fixtures.flatMap(({ result }) => result?.matchId ?? []);
}

function expectOrder({ db, state }) {
  const now = state();
  expect(now.outdated).toEqual([]);
  expect(now.fixtures.filter(({ id }) => id < 0)).toEqual([]);
  const counted = db.prepare("SELECT id FROM matches WHERE status = 'counted'").pluck().all();
  expect(matchesIn(now).sort(), 'each game counts once').toEqual(counted.sort());
  const turns = now.fixtures
    .filter(({ stage, annulled }) => stage === 'group' && !annulled)
    .flatMap(({ phase, round, home, away }) => [home, away].map(({ seed }) => `${phase} ${round} ${seed}`));
  expect(new Set(turns).size, 'nobody plays twice in a round').toBe(turns.length);
  const duties = now.fixtures
    .filter(isOpen)
    .flatMap(({ phase, stage, series, home, away }) =>
      [home, away].map(({ seed }) => [seed, `${phase} ${stage} ${series}`]),
    );
  const last = new Map(duties);
  expect(
    duties.filter(([seed, duty]) => last.get(seed) !== duty),
    'nobody is due in two places',
  ).toEqual([]);
}

function expectPlaces({ state, view }) {
  const { places } = state();
  expect(places.map(({ entrant }) => entrant.seed).sort()).toEqual(
    view()
      .entrants.map(({ seed }) => seed)
      .sort(),
  );
  for (const [index, { place, medal }] of places.entries()) {
    // Two who left a final share second place.
    expect([index + 1, places[index - 1]?.place ?? 2]).toContain(place);
    if (medal) expect(medal).toBe(['gold', 'silver', 'bronze'][place - 1]);
  }
}

test.each(SEEDS)('evening %i is finished after any mishaps, and undo retraces it exactly', (seed) => {
  const evening = eveningOf(seed);
  const { db, id, any, random, state } = evening;
  const contents = () => hash('sha1', JSON.stringify(contentsOf(db)));
  const exported = () =>
    ['games', 'standings', 'places'].map((what) => storedTable(db, translator('en'), { what, tournamentId: id }));
  const changes = () => db.prepare('SELECT count(*) FROM changes').pluck().get();
  const [history, atFirst] = [[contents()], exported()];
  const attempt = (deed) => {
    const before = changes();
    try {
      deed(evening);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    if (changes() > before) history.push(contents());
    else expect(contents()).toBe(history.at(-1));
    expectOrder(evening);
  };

  for (let step = 0; step < 30; step += 1) attempt(random() < 0.3 ? any(MISHAPS) : playOn);
  for (let step = 0; !state().finished; step += 1) {
    expect(step, 'it can be finished').toBeLessThan(300);
    attempt(playOn);
  }
  expectPlaces(evening);

  const atLast = exported();
  deleteTournament(db, id);
  for (const earlier of history.toReversed()) {
    revert(db, 'undo');
    expect(contents()).toBe(earlier);
  }
  expect(exported()).toEqual(atFirst);
  for (const _ of history.slice(1)) revert(db, 'redo');
  expect(exported()).toEqual(atLast);
});

test.each(SEEDS)('in evening %i no mark, settled place or count of games proves wrong', (seed) => {
  const evening = eveningOf(seed + 100_000);
  const views = [evening.view()];
  while (!views.at(-1).finished) {
    playOn(evening);
    views.push(evening.view());
  }
  const end = views.at(-1);
  for (const { phases, places, fixtures } of views) {
    for (const { entrant, place } of places.filter((placing) => placing.place))
      expect(end.places.find((final) => final.entrant.seed === entrant.seed).place).toBe(place);
    const total = (bound) => phases.reduce((sum, { toCome }) => sum + toCome[bound], fixtures.length);
    expect(end.fixtures.length).toBeGreaterThanOrEqual(total('least'));
    expect(end.fixtures.length).toBeLessThanOrEqual(total('most'));
    for (const [index, { groups, onward }] of phases.entries())
      for (const { entrant, mark, goesTo } of groups.flatMap(({ standings }) => standings)) {
        const isIn = ({ berths }) => berths.some((berth) => berth.entrant.seed === entrant.seed);
        const next = onward.find(({ phase }) => isIn(end.phases.find(({ id }) => id === phase)));
        const isFirst = end.phases[index].order[0].entrant.seed === entrant.seed;
        if (goesTo) expect(next?.phase).toBe(goesTo);
        if (mark) expect(onward.length > 0 ? !!next : isFirst).toBe(mark === 'qualified');
      }
  }
});
