import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { lossOf, type Recovery } from '../../../core/api/app.ts';
import type { Phrase } from '../../../core/text/translate.ts';
import { type Db, hasMoved } from '../../../db/connection.ts';
import { assertWhole, damage, isDamage } from '../../../db/integrity.ts';
import { formatVersionOf } from '../../../db/migrate.ts';
import { FORMAT_VERSION } from '../../../db/migrations.ts';
import { openDatabase } from '../../../db/open.ts';
import { pendingRecovery } from '../../../db/recovery.ts';
import { automaticBackups } from '../../backup-names.ts';
import { databaseFile } from '../../data-folder.ts';
import { backUpAutomatically } from './backups.ts';
import { causeOf } from './failure.ts';
import { startOver } from './recovery.ts';

/** Checking more than this would slow every launch. A larger file is checked by its daily backup. */
const CHECKED_AT_OPEN_BYTES = 16_000_000;

/** A data folder's database, for one process. */
export interface Store {
  folder: string;
  /** Opens it on first use, and again after a failure or when another process has set it aside. */
  db(): Db;
  /** If `error` shows the database to be damaged, sets it aside. The next `db()` is then a new one. */
  recoverFrom(error: unknown): Recovery | null;
  /** A failure in words for the user, after recovering from it if it was damage. */
  explain(error: unknown): { cause: Phrase; recovery: Recovery | null };
  isOpen(): boolean;
  close(): void;
}

export function storeAt(folder: string): Store {
  let open: Db | undefined;
  const close = (): void => {
    open?.close();
    open = undefined;
  };
  const db = (): Db => {
    if (open && hasMoved(open)) close();
    open ??= openStore(folder);
    return open;
  };
  const recoverFrom = (error: unknown): Recovery | null => {
    if (!isDamage(error)) return null;
    // Another process met the same damage first, and what stands there now is its new database.
    if (open && hasMoved(open)) return pendingRecovery(db());
    close();
    return startOver(folder);
  };
  const explain: Store['explain'] = (error) => {
    try {
      const recovery = recoverFrom(error);
      return { cause: recovery ? lossOf(recovery) : causeOf(error, folder), recovery };
    } catch (obstacle) {
      return { cause: causeOf(obstacle, folder), recovery: null };
    }
  };
  return { folder, db, recoverFrom, explain, isOpen: () => open !== undefined, close };
}

export function openStore(folder: string): Db {
  mkdirSync(folder, { recursive: true });
  // SQLite would only say that it cannot open the file.
  accessSync(folder, constants.W_OK);
  const file = databaseFile(folder);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  // SQLite takes a missing or emptied file for a new one, but only a database with something in it has backups.
  if (!size && automaticBackups(folder).length > 0) {
    if (size === 0) throw damage('The file is empty');
    startOver(folder);
  }
  return openDatabase(file, (found) => {
    if ((size ?? 0) <= CHECKED_AT_OPEN_BYTES) assertWhole(found);
    const version = formatVersionOf(found);
    if (version > 0 && version < FORMAT_VERSION) backUpAutomatically(found, 'migration');
  });
}
