import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import type { Recovery } from '../../core/api/app.ts';
import type { Db } from '../../db/connection.ts';
import { assertWhole, damage, isDamage } from '../../db/integrity.ts';
import { formatVersionOf } from '../../db/migrate.ts';
import { FORMAT_VERSION } from '../../db/migrations.ts';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../data-folder.ts';
import { automaticBackups, backUpAutomatically } from './backups.ts';
import { setAside } from './recovery.ts';

/** Checking more than this would slow every launch. A larger file is checked by its daily backup. */
const CHECKED_AT_OPEN_BYTES = 16_000_000;

/** A data folder's database, for one process. */
export interface Store {
  folder: string;
  /** Opens it on first use, and tries again after a failure. */
  db(): Db;
  /** If `error` shows the database to be damaged, sets it aside. The next `db()` is then a new one. */
  recoverFrom(error: unknown): Recovery | null;
  isOpen(): boolean;
  close(): void;
}

export function storeAt(folder: string): Store {
  let open: Db | undefined;
  const close = (): void => {
    open?.close();
    open = undefined;
  };
  return {
    folder,
    db: () => {
      open ??= openStore(folder);
      return open;
    },
    recoverFrom: (error) => {
      if (!isDamage(error)) return null;
      close();
      return setAside(folder);
    },
    isOpen: () => open !== undefined,
    close,
  };
}

export function openStore(folder: string): Db {
  mkdirSync(folder, { recursive: true });
  // SQLite would only say that it cannot open the file.
  accessSync(folder, constants.W_OK);
  const file = databaseFile(folder);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  // SQLite takes an emptied file for a new one, but only a database with something in it has backups.
  if (size === 0 && automaticBackups(folder).length > 0) throw damage('The file is empty');
  return openDatabase(file, (found) => {
    if ((size ?? 0) <= CHECKED_AT_OPEN_BYTES) assertWhole(found);
    const version = formatVersionOf(found);
    if (version > 0 && version < FORMAT_VERSION) backUpAutomatically(found, 'migration');
  });
}
