import { bySide } from '../../core/match/sides.ts';
import { seedFrom } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import type { MatchSheet } from '../../core/teams/sheet.ts';
import { gamesInScope, gamesToCome, type Scope } from '../../core/tournament/scope.ts';
import { stateOf } from '../../core/tournament/state.ts';
import { type Fixture, isOpen, samePair, type Tournament } from '../../core/tournament/tournament.ts';
import type { Db } from '../../db/connection.ts';
import { untilRestored } from '../../db/restores.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { recordFixture, sheetFor } from '../services/desk/fixture-sheet.ts';
import { drawRound } from '../services/desk/plans.ts';
import { simulateSheet, WORKERS } from './pool.ts';

export interface Run {
  scope: Scope;
  seed: number;
  /** At most so many games. */
  limit?: number;
  signal?: AbortSignal;
  /** Told of each game once it is saved, with the games done so far and the fewest still to come. */
  onSaved?(fixtureId: number, done: number, left: number): void;
}

/**
 * Plays in waves: all the games that are open, then those that their results open. A wave is chosen before any of it is
 * played, and a game's seed comes from its place in the schedule, so the order in which workers finish changes nothing.
 */
export function simulateTournament(db: Db, tournamentId: number, run: Run): Promise<number> {
  return untilRestored(db, () => playWaves(db, tournamentId, run));
}

async function playWaves(db: Db, tournamentId: number, run: Run): Promise<number> {
  const { scope, seed, limit = Number.POSITIVE_INFINITY } = run;
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(run.signal ? [run.signal] : [])]);
  const read = (): Tournament => tournamentById(db, tournamentId);
  const isStillOpen = (game: Fixture): boolean =>
    stateOf(read()).fixtures.some((now) => now.id === game.id && samePair(now, game) && isOpen(now));
  let done = 0;

  const work = async (tournament: Tournament, wave: Fixture[]): Promise<void> => {
    for (let game = wave.shift(); game && !signal.aborted; game = wave.shift()) {
      const sheet = computerSheet(db, tournament, game, seed);
      const record = await simulateSheet(sheet, signal);
      if (signal.aborted) return;
      try {
        recordFixture(db, sheet, record);
      } catch (error) {
        // Somebody may have typed or simulated this result meanwhile, up to the very moment of saving.
        if (error instanceof Refusal && !isStillOpen(game)) continue;
        throw error;
      }
      done += 1;
      const left = Math.min(limit - done, gamesToCome(stateOf(read()), scope));
      run.onSaved?.(game.id, done, left);
    }
  };

  while (!signal.aborted) {
    const tournament = read();
    const state = stateOf(tournament);
    const wave = gamesInScope(state, scope).slice(0, limit - done);
    const isRoundDue = typeof scope !== 'number' && done < limit && state.phases.some(({ swiss }) => swiss?.canDraw);
    if (wave.length === 0 && !isRoundDue) break;
    if (wave.length === 0) drawRound(db, tournamentId);
    const lanes = Array.from({ length: WORKERS }, () => work(tournament, wave).catch((error) => failure.abort(error)));
    await Promise.all(lanes);
  }
  if (failure.signal.aborted && !run.signal?.aborted) throw failure.signal.reason;
  return done;
}

/** The computer stands in for people too, so the game counts for none of them. */
function computerSheet(db: Db, tournament: Tournament, game: Fixture, seed: number): MatchSheet {
  const teams = bySide((side) => ({ ...game[side], person: null }));
  const ownSeed = seedFrom(seed, game.phase, game.stage, game.round, game.home.seed, game.away.seed);
  return sheetFor(db, tournament, { ...game, ...teams }, ownSeed);
}
