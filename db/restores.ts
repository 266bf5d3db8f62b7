import { AsyncLocalStorage } from 'node:async_hooks';
import { Refusal } from '../core/refusal.ts';
import type { Db } from './connection.ts';
import { keepLastIds, lastIds } from './last-ids.ts';

/** Counted among the last ids, which are the one thing that a restore never takes back. */
const COUNTER = 'restores';

const restoresAtStart = new AsyncLocalStorage<number>();

/** Runs a long job, none of whose transactions is let through once any process has restored a backup. */
export function untilRestored<Result>(db: Db, job: () => Result): Result {
  return restoresAtStart.run(restoresOf(db), job);
}

export function refuseIfRestored(db: Db): void {
  const atStart = restoresAtStart.getStore();
  if (atStart !== undefined && atStart !== restoresOf(db)) throw new Refusal('app.data.restoredMeanwhile');
}

export function countRestore(db: Db): void {
  keepLastIds(db, [{ name: COUNTER, seq: restoresOf(db) + 1 }]);
}

function restoresOf(db: Db): number {
  return lastIds(db).find(({ name }) => name === COUNTER)?.seq ?? 0;
}
