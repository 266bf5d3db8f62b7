import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { backupFolder, fileStamp } from './data-folder.ts';

export type BackupReason = 'daily' | 'migration' | 'restore';

/** The serial number gives the order, because a clock can be years out. Format 6 wrote none. */
const BACKUP_NAME = /^\d{4}-\d\d-\d\dT[\d-]+Z-(?:(\d+)-)?(?:daily|migration|restore)\.db$/;

export function nextBackupFile(dataFolder: string, reason: BackupReason, now: Date): string {
  const serial = Math.max(0, ...automaticBackups(dataFolder).map(serialOf)) + 1;
  return join(backupFolder(dataFolder), `${fileStamp(now)}-${serial}-${reason}.db`);
}

/** The last one made comes first. */
export function automaticBackups(dataFolder: string): string[] {
  const folder = backupFolder(dataFolder);
  const now = fileStamp(new Date());
  const isFromTheFuture = (name: string): number => Number(name.slice(0, now.length) > now);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => BACKUP_NAME.test(name))
    .sort((a, b) => serialOf(b) - serialOf(a) || isFromTheFuture(a) - isFromTheFuture(b) || (a < b ? 1 : -1))
    .map((name) => join(folder, name));
}

function serialOf(file: string): number {
  return Number(BACKUP_NAME.exec(basename(file))?.[1] ?? 0);
}
