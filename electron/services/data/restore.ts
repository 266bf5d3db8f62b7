import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../../../core/refusal.ts';
import { connect, type Db } from '../../../db/connection.ts';
import { copyTo, replaceContents } from '../../../db/copy.ts';
import { assertWhole, isDamage } from '../../../db/integrity.ts';
import { formatVersionOf } from '../../../db/migrate.ts';
import { FORMAT_VERSION } from '../../../db/migrations.ts';
import { isShaibuDatabase, openDatabase } from '../../../db/open.ts';
import { closeRecovery } from '../../../db/recovery.ts';
import { holdsAnything } from '../../../db/rows.ts';
import { backupFolder } from '../../data-folder.ts';
import { backUpAutomatically, partialFile } from './backups.ts';
import { atPlace } from './failure.ts';

/** Replaces everything with a backup of any release. Gives the file that keeps what was there, if anything was. */
export function restoreBackup(db: Db, file: string): string | null {
  const folder = backupFolder(dirname(db.name));
  mkdirSync(folder, { recursive: true });
  const copy = partialFile(folder);
  try {
    // The user's file is only read: it is a copy that gets migrated.
    readBackup(file, (backup) => copyTo(backup, copy));
    const migrated = openDatabase(copy);
    // A restore answers the offer of a backup, also one that this backup was made under.
    closeRecovery(migrated);
    migrated.close();
    const kept = holdsAnything(db) ? backUpAutomatically(db, 'restore') : null;
    replaceContents(db, copy);
    return kept;
  } finally {
    rmSync(copy, { force: true });
  }
}

/** Refuses any file but a whole backup that this version can read. */
export function readBackup(file: string, read?: (backup: Db) => void): void {
  if (!statSync(file).isFile()) throw new Refusal('app.data.notBackup', { file });
  const backup = atPlace(file, () => connect(file, { readonly: true }));
  try {
    atPlace(file, () => {
      if (!isShaibuDatabase(backup)) throw new Refusal('app.data.notBackup', { file });
      if (formatVersionOf(backup) > FORMAT_VERSION) throw new Refusal('app.data.newer', { file });
      assertWhole(backup);
    });
    read?.(backup);
  } catch (error) {
    throw isDamage(error) ? new Refusal('app.data.notBackup', { file }) : error;
  } finally {
    backup.close();
  }
}
