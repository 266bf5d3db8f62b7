import { existsSync, mkdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Recovery } from '../../../core/api/app.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Db } from '../../../db/connection.ts';
import { openDatabase } from '../../../db/open.ts';
import { closeRecovery, offerRecovery, pendingRecovery } from '../../../db/recovery.ts';
import { automaticBackups } from '../../backup-names.ts';
import { databaseFile, fileStamp, quarantineFolder } from '../../data-folder.ts';
import { partialFile } from './backups.ts';
import { readBackup, restoreBackup } from './restore.ts';

/** Windows gives one of these for a file that another process has open. */
const HELD_OPEN = ['EBUSY', 'EPERM'];

/** In place of a damaged or missing database, starts a new one that remembers to offer the latest good backup. */
export function startOver(dataFolder: string): Recovery {
  const file = databaseFile(dataFolder);
  const wasMissing = !existsSync(file);
  const setAsideIn = join(quarantineFolder(dataFolder), fileStamp(new Date()));
  const good = automaticBackups(dataFolder).find(isGoodBackup);
  const backup = good ? { file: good, madeAt: statSync(good).mtime.toISOString() } : null;
  const recovery = { setAsideIn: wasMissing ? null : setAsideIn, backup };
  // Made under another name, so that no process ever finds the new database without its offer.
  const draft = partialFile(dataFolder);
  try {
    const fresh = openDatabase(draft);
    offerRecovery(fresh, recovery);
    fresh.close();
    quarantine(file, setAsideIn);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  return recovery;
}

/** Moves all of the database's files, or none. */
function quarantine(file: string, folder: string): void {
  // The log goes first: left behind without its database, SQLite would delete it.
  const parts = [`${file}-wal`, `${file}-shm`, file].filter(existsSync);
  if (parts.length === 0) return;
  const placeOf = (part: string): string => join(folder, basename(part));
  mkdirSync(folder, { recursive: true });
  try {
    for (const part of parts) renameSync(part, placeOf(part));
  } catch (error) {
    for (const part of parts) if (existsSync(placeOf(part))) renameSync(placeOf(part), part);
    rmdirSync(folder);
    const isHeldOpen = HELD_OPEN.includes((error as NodeJS.ErrnoException).code ?? '');
    throw isHeldOpen ? new Refusal('app.data.damagedInUse', { file }) : error;
  }
}

export function answerRecovery(db: Db, restore: boolean): void {
  const backup = pendingRecovery(db)?.backup;
  if (restore && backup) restoreBackup(db, backup.file);
  else closeRecovery(db);
}

function isGoodBackup(file: string): boolean {
  try {
    readBackup(file);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
