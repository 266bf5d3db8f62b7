import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Recovery, recoverySchema } from '../../core/api/app.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Db } from '../../db/connection.ts';
import { openDatabase } from '../../db/open.ts';
import { forgetValue, storedValue, storeValue } from '../../db/settings.ts';
import { databaseFile } from '../data-folder.ts';
import { automaticBackups, fileStamp } from './backups.ts';
import { readBackup, restoreBackup } from './restore.ts';

const OFFER = 'recovery';

/** Moves a damaged database out of the way, and starts a new one that remembers to offer the latest good backup. */
export function setAside(dataFolder: string): Recovery {
  const file = databaseFile(dataFolder);
  const setAsideIn = join(dataFolder, 'set-aside', fileStamp(new Date()));
  mkdirSync(setAsideIn, { recursive: true });
  // The log goes first: left behind without its database, SQLite would delete it.
  for (const part of [`${file}-wal`, `${file}-shm`, file].filter(existsSync))
    renameSync(part, join(setAsideIn, basename(part)));
  const good = automaticBackups(dataFolder).find(isGoodBackup);
  const recovery = { setAsideIn, backup: good ? { file: good, madeAt: statSync(good).mtime.toISOString() } : null };
  const fresh = openDatabase(file);
  storeValue(fresh, OFFER, recovery);
  fresh.close();
  return recovery;
}

export function pendingRecovery(db: Db): Recovery | null {
  return storedValue(db, OFFER, recoverySchema) ?? null;
}

export function answerRecovery(db: Db, restore: boolean): void {
  const backup = pendingRecovery(db)?.backup;
  if (restore && backup) restoreBackup(db, backup.file);
  forgetValue(db, OFFER);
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
