import { Refusal } from '../../../core/refusal.ts';
import type { Phrase } from '../../../core/text/translate.ts';
import { type PackedTournament, unpack } from '../../../core/tournament/packed.ts';
import { stateOf, type TournamentState } from '../../../core/tournament/state.ts';
import type { Fixture, PlayedFixture, Tournament } from '../../../core/tournament/tournament.ts';
import { change, writeStampOf } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import {
  clearTurn,
  dropBooking,
  insertBooking,
  linkMatch,
  listAsSetAside,
  moveGroupGame,
  teamIdsOf,
} from '../../../db/fixtures.ts';
import { setMatchStatus } from '../../../db/matches.ts';
import { packedTournament, tournamentById } from '../../../db/tournaments.ts';
import { assignTurns } from '../hall/turns.ts';

/** A change would outdate these played games, and nobody has agreed to that yet. */
export class Outdates extends Refusal {
  readonly games: PlayedFixture[];

  constructor(games: PlayedFixture[]) {
    super('desk.refusal.outdates', { count: games.length });
    this.games = games;
  }
}

/** The games that `work` was refused for, or none if it went through. */
export function unlessOutdating(work: () => unknown): PlayedFixture[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof Outdates) return error.games;
    throw error;
  }
}

/** One undoable change to a tournament, after which every phase follows the results. Its label names the tournament. */
export function amend<Value>(
  db: Db,
  tournamentId: number,
  label: Phrase | ((value: Value) => Phrase),
  agreed: boolean,
  work: (tournament: Tournament, state: TournamentState, setAside: PlayedFixture[]) => Value,
): Value {
  return change<{ value: Value; name: string }>(
    db,
    ({ value, name }) => ({ ...(typeof label === 'function' ? label(value) : label), tournament: name }),
    () => {
      const { tournament, state, setAside } = workedOut(db, tournamentId);
      const value = work(tournament, state, setAside);
      follow(db, tournamentId, agreed);
      return { value, name: tournament.name };
    },
  ).value;
}

/** Stores the schedule that the plan and the results lead to, and sets aside the games that they no longer do. */
export function follow(db: Db, tournamentId: number, agreed = false): void {
  const { tournament, state } = workedOut(db, tournamentId);
  if (state.outdated.length > 0 && !agreed) throw new Outdates(state.outdated);
  for (const game of state.outdated) setGameAside(db, game);
  const stamp = writeStampOf(db);
  storeSchedule(db, tournament, state);
  if (state.outdated.length === 0 && writeStampOf(db) === stamp) assignTurns(db, tournament, state);
  else assignTurns(db, tournamentById(db, tournamentId));
}

type WorkedOut = ReturnType<typeof unpack> & { packed: PackedTournament; state: TournamentState };
let latest: WorkedOut | undefined;

/** A change mostly starts from the facts that the last one ended with. */
function workedOut(db: Db, tournamentId: number): WorkedOut {
  const packed = packedTournament(db, tournamentId);
  if (latest?.packed !== packed) {
    const { tournament, setAside } = unpack(packed);
    latest = { packed, tournament, setAside, state: stateOf(tournament) };
  }
  return latest;
}

/** Takes a game's match out of the standings and statistics, and keeps it. */
export function setGameAside(db: Db, { id, result }: Fixture): void {
  if (!result?.matchId) return;
  linkMatch(db, id, null);
  setMatchStatus(db, result.matchId, 'setAside');
  listAsSetAside(db, result.matchId, id);
}

/** Their games go off the schedule, so that they are drawn afresh. None may have a result. */
export function clearPhases(db: Db, { bookings }: Tournament, phaseIds: readonly number[]): void {
  for (const { id, phase, result } of bookings) if (phaseIds.includes(phase) && !result) dropBooking(db, id);
}

function storeSchedule(
  db: Db,
  { id: tournamentId, bookings }: Tournament,
  { phases, fixtures }: TournamentState,
): void {
  const unused = new Map(bookings.map((booking) => [booking.id, booking]));
  for (const game of fixtures) {
    const { phase, stage, series, round, result } = game;
    const stored = unused.get(game.id);
    unused.delete(game.id);
    if (series !== null) {
      const id = stored?.id ?? insertBooking(db, tournamentId, { phase, stage, series, round });
      if (stored?.result?.matchId !== result?.matchId) linkMatch(db, id, result?.matchId ?? null);
    } else if (!stored) insertBooking(db, tournamentId, { phase, round, ...teamIdsOf(game) });
    else if (stored.round !== round) moveGroupGame(db, game.id, { round, ...teamIdsOf(game) });
  }
  for (const { id: phase, swiss } of phases)
    for (const { id, round, entrant } of swiss?.byes ?? [])
      if (!unused.delete(id)) insertBooking(db, tournamentId, { phase, round, home: entrant.team.id });
  // A place in a bracket, and the draw of a phase that is waiting again, are kept for the games that may come back.
  const waiting = new Set(phases.filter(({ status }) => status === 'waiting').map(({ id }) => id));
  for (const { id, phase, series, result, turn } of unused.values()) {
    if (result) linkMatch(db, id, null);
    if (series === null && !waiting.has(phase)) dropBooking(db, id);
    else if (turn !== null) clearTurn(db, id);
  }
}
