import { type Recovery, recoverySchema } from '../core/api/app.ts';
import type { Db } from './connection.ts';
import { forgetValue, storedValue, storeValue } from './settings.ts';

const OFFER = 'recovery';

/** The offer of a backup that nobody has answered yet. */
export function pendingRecovery(db: Db): Recovery | null {
  return storedValue(db, OFFER, recoverySchema) ?? null;
}

export function offerRecovery(db: Db, recovery: Recovery): void {
  storeValue(db, OFFER, recovery);
}

export function closeRecovery(db: Db): void {
  forgetValue(db, OFFER);
}
