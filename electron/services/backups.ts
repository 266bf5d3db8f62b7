import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../core/refusal.ts';
import { type Db, sql } from '../../db/connection.ts';
import { copyTo } from '../../db/copy.ts';
import { assertWhole } from '../../db/integrity.ts';

type Reason = 'daily' | 'migration' | 'restore';

/** For each reason, so that a run of restores cannot push out the daily ones. */
export const BACKUPS_KEPT = 7;
const BACKUP_NAME = /^\d{4}-\d\d-\d\dT[\d-]+Z-(daily|migration|restore)\.db$/;
/** A half-written file this old was left by a process that was killed. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** `file` is either as it was or a whole, checked backup, whenever the process dies. */
export function writeBackup(db: Db, file: string): void {
  if (!existsSync(dirname(file))) throw new Refusal('app.data.noFolder', { folder: dirname(file) });
  if (existsSync(file) && realpathSync(file) === realpathSync(db.name)) throw new Refusal('app.data.ontoItself');
  assertWhole(db);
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

export function backUpAutomatically(db: Db, reason: Reason, now: Date = new Date()): string {
  const folder = backupFolder(dirname(db.name));
  const file = join(folder, `${fileStamp(now)}-${reason}.db`);
  writeBackup(db, file);
  const surplus = automaticBackups(dirname(db.name))
    .filter((other) => other !== file && other.endsWith(`-${reason}.db`))
    .slice(BACKUPS_KEPT - 1);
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

export function holdsAnything(db: Db): boolean {
  return sql(db, 'SELECT 1 FROM changes UNION ALL SELECT 1 FROM tournaments LIMIT 1').get() !== undefined;
}

/** The newest first. */
export function automaticBackups(dataFolder: string): string[] {
  const folder = backupFolder(dataFolder);
  return readdirSync(folder)
    .filter((name) => BACKUP_NAME.test(name))
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

export function backupFolder(dataFolder: string): string {
  const folder = join(dataFolder, 'backups');
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function partialFile(folder: string): string {
  return join(folder, `shaibu-${randomUUID()}.partial`);
}

/** The time as a part of a file's name, which sorts in order on every system. */
export function fileStamp(time: Date): string {
  return time.toISOString().replace(/[:.]/g, '-');
}
