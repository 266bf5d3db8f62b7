import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../../core/refusal.ts';
import type { Db } from '../../../db/connection.ts';
import { copyTo } from '../../../db/copy.ts';
import { assertWhole } from '../../../db/integrity.ts';
import { pendingRecovery } from '../../../db/recovery.ts';
import { holdsAnything } from '../../../db/rows.ts';
import { automaticBackups, type BackupReason, nextBackupFile } from '../../backup-names.ts';
import { backupFolder } from '../../data-folder.ts';
import { refuseOwnData } from '../../files/own-data.ts';
import { atPlace } from './failure.ts';

/** For each reason, so that a run of restores cannot push out the daily ones. */
export const BACKUPS_KEPT = 7;
/** A half-written file this old was left by a process that was killed. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** `file` is either as it was or a whole, checked backup, whenever the process dies. */
export function writeBackup(db: Db, file: string): void {
  if (!existsSync(dirname(file))) throw new Refusal('app.data.noFolder', { folder: dirname(file) });
  refuseOwnData(file);
  assertWhole(db);
  atPlace(file, () => replaceWithCopy(db, file));
}

function replaceWithCopy(db: Db, file: string): void {
  const partial = partialFile(dirname(file));
  // Made here, because the system names the cause of a failure and SQLite does not.
  const descriptor = openSync(partial, 'wx');
  try {
    try {
      copyTo(db, partial);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function backUpAutomatically(db: Db, reason: BackupReason, now: Date = new Date()): string {
  const dataFolder = dirname(db.name);
  const folder = backupFolder(dataFolder);
  mkdirSync(folder, { recursive: true });
  const file = nextBackupFile(dataFolder, reason, now);
  writeBackup(db, file);
  // Until the offer of a backup is answered, the old ones may be all that is left of the user's work.
  const surplus = pendingRecovery(db)
    ? []
    : automaticBackups(dataFolder)
        .filter((other) => other.endsWith(`-${reason}.db`))
        .slice(BACKUPS_KEPT);
  const abandoned = readdirSync(folder)
    .filter((name) => name.includes('.partial'))
    .map((name) => join(folder, name))
    .filter(
      (partial) => now.getTime() - (statSync(partial, { throwIfNoEntry: false })?.mtimeMs ?? 0) > ABANDONED_AFTER_MS,
    );
  for (const old of [...surplus, ...abandoned]) rmSync(old, { force: true });
  return file;
}

/** A database with nothing of the user's in it is passed over: its backup would be offered before a better one. */
export function backUpDaily(db: Db, now: Date = new Date()): void {
  const today = join(backupFolder(dirname(db.name)), now.toISOString().slice(0, 10));
  const isDone = automaticBackups(dirname(db.name)).some(
    (file) => file.startsWith(today) && file.endsWith('-daily.db'),
  );
  if (!isDone && holdsAnything(db)) backUpAutomatically(db, 'daily', now);
}

export function partialFile(folder: string): string {
  return join(folder, `shaibu-${randomUUID()}.partial`);
}
