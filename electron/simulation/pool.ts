import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { MatchRecord } from '../../core/match/record.ts';
import type { MatchSheet } from '../../core/teams/sheet.ts';
import { workerFile } from '../worker-file.ts';

export const WORKERS = availableParallelism();
/** How long an idle worker keeps its warmed-up code, in milliseconds. */
const IDLE_TIMEOUT = 60_000;

let pool: Promise<Piscina<MatchSheet, MatchRecord>> | undefined;

/** The computer plays both sides on the real table, in a worker. Aborting stops the worker mid-game. */
export async function simulateSheet(sheet: MatchSheet, signal?: AbortSignal): Promise<MatchRecord> {
  pool ??= import('piscina').then(
    ({ Piscina }) =>
      new Piscina({
        filename: workerFile(import.meta.filename, 'match'),
        minThreads: 0,
        maxThreads: WORKERS,
        idleTimeout: IDLE_TIMEOUT,
      }),
  );
  return (await pool).run(sheet, { signal });
}
