import { existsSync, realpathSync } from 'node:fs';
import { Refusal } from '../../core/refusal.ts';
import type { Db } from '../../db/connection.ts';

/** No command's output may be written over the database. */
export function refuseOwnData(db: Db, file: string): void {
  if (existsSync(file) && realpathSync(file).replace(/-(wal|shm)$/, '') === realpathSync(db.name))
    throw new Refusal('sharing.ownData', { file });
}
