import type { TournamentState } from '../tournament/state.ts';
import { type Fixture, isOpen, type Tournament } from '../tournament/tournament.ts';
import type { Clock } from './clock.ts';
import type { Meeting } from './scheduler/heat.ts';
import { type Slot, schedule } from './scheduler/schedule.ts';
import { lastBegun, tablesOf, turnsOf } from './turns.ts';

/** By fixture id. Null takes a game's turn and table away. */
export type Moves = Map<number, Slot | null>;

/**
 * What must change so that every game to be played has a turn and a table, and no other holds one. While all is in
 * order nothing moves. Otherwise, and when asked `afresh`, the turns that have not begun are dealt again.
 */
export function movesFor(tournament: Tournament, state: TournamentState, clock: Clock | null, afresh = false): Moves {
  const tables = tablesOf(tournament);
  const games = state.fixtures.filter((game) => isOpen(game) || (game.result?.matchId && !game.annulled));
  const ids = new Set(games.map(({ id }) => id));
  const dropped = tournament.bookings.filter(({ id, turn }) => turn !== null && !ids.has(id));
  const misplaced = misplacedAmong(games, tables);
  const moves: Moves = new Map(dropped.map(({ id }) => [id, null]));
  if (!afresh && dropped.length + misplaced.size === 0) return moves;

  const turns = turnsOf({ fixtures: games.filter((game) => !misplaced.has(game)), entrants: [] });
  const begun = lastBegun(turns, clock);
  const lastTurns = new Map<number, number>();
  const staying = new Set<Fixture>();
  let lastTurn = 0;
  for (const turn of turns) {
    // Games that were played ahead of their turn close up behind the turns that have begun.
    const kept = turn.games.filter((game) => turn.number <= begun || !isOpen(game));
    if (kept.length > 0) lastTurn = turn.number <= begun ? turn.number : lastTurn + 1;
    for (const game of kept) {
      staying.add(game);
      lastTurns.set(game.home.seed, lastTurn).set(game.away.seed, lastTurn);
      if (game.turn !== lastTurn) moves.set(game.id, { turn: lastTurn, table: game.table ?? 1 });
    }
  }
  const waiting = meetingsOf(state).filter(({ fixture }) => isOpen(fixture) && !staying.has(fixture));
  for (const [{ fixture }, slot] of schedule(waiting, { tables, firstTurn: lastTurn + 1, lastTurns }))
    if (slot.turn !== fixture.turn || slot.table !== fixture.table) moves.set(fixture.id, slot);
  return moves;
}

/** The open games that have no turn, stand at a table that is gone, or share a table or a person with another. */
function misplacedAmong(games: readonly Fixture[], tables: number): Set<Fixture> {
  const misplaced = new Set<Fixture>();
  const taken = new Set<number>();
  for (const game of [...games.filter((one) => !isOpen(one)), ...games.filter(isOpen)]) {
    const { turn, table, home, away } = game;
    // Seeds and tables are both below 512.
    const claims = [-(table ?? 0), home.seed, away.seed].map((claim) => (turn ?? 0) * 1024 + claim);
    const isWrong = turn === null || (table ?? 0) > tables || claims.some((claim) => taken.has(claim));
    if (isWrong && isOpen(game)) misplaced.add(game);
    else for (const claim of claims) taken.add(claim);
  }
  return misplaced;
}

function meetingsOf({ phases }: TournamentState): (Meeting & { fixture: Fixture })[] {
  return phases.flatMap(({ fixtures, bracket }, order) => {
    const counts = new Map<string, number>();
    const places = new Map<number, { row: string; position: number }>();
    const nextIn = (row: string, part = 0): { row: string; position: number } => {
      const position = counts.get(`${row} ${part}`) ?? 0;
      counts.set(`${row} ${part}`, position + 1);
      return { row, position };
    };
    for (const { stage, column, games } of bracket.filter(({ bye }) => !bye)) {
      // The final comes before the bronze game, so that it has the first table.
      const place = nextIn(`${order} ${stage === 'bronze' ? 'last' : stage} ${column}`);
      for (const { id } of games) places.set(id, place);
    }
    return fixtures.map((fixture) => ({
      fixture,
      home: fixture.home.seed,
      away: fixture.away.seed,
      round: fixture.round,
      table: fixture.table,
      urgent: bracket.length > 0,
      closing: fixture.stage === 'final',
      ...(places.get(fixture.id) ?? nextIn(`${order} ${fixture.group?.padStart(2, '0')}`, fixture.round)),
    }));
  });
}
