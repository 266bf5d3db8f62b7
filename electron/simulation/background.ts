import type { Simulation } from '../../core/api/desk.ts';
import { Refusal } from '../../core/refusal.ts';
import { gamesToCome, type Scope } from '../../core/tournament/scope.ts';
import { stateOf } from '../../core/tournament/state.ts';
import type { Db } from '../../db/connection.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { causeOf } from '../services/data/failure.ts';
import { simulateTournament } from './run.ts';

/** The window's simulations, one a tournament at most. They go on while other screens are shown. */
const running = new Map<number, { stop: AbortController; progress: Simulation }>();

export function simulationOf(tournamentId: number): Simulation {
  return running.get(tournamentId)?.progress ?? null;
}

/** Ends when the simulation does. `onChange` is told when it starts and ends; its games announce themselves. */
export async function simulateInBackground(
  db: Db,
  tournamentId: number,
  { scope, seed }: { scope: Scope; seed: number },
  onChange: () => void,
): Promise<void> {
  if (simulationOf(tournamentId)?.state === 'running') return;
  const entry: { stop: AbortController; progress: Simulation } = { stop: new AbortController(), progress: null };
  running.set(tournamentId, entry);
  try {
    entry.progress = {
      state: 'running',
      done: 0,
      total: gamesToCome(stateOf(tournamentById(db, tournamentId)), scope),
    };
    onChange();
    await simulateTournament(db, tournamentId, {
      scope,
      seed,
      signal: entry.stop.signal,
      onSaved: (_fixtureId, done, left) => {
        entry.progress = { state: 'running', done, total: done + left };
      },
    });
    entry.progress = null;
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { key, values } = causeOf(error, db.name);
    entry.progress = { state: 'failed', cause: { key, values } };
  }
  onChange();
}

export function cancelSimulation(tournamentId: number): void {
  running.get(tournamentId)?.stop.abort();
  running.delete(tournamentId);
}
