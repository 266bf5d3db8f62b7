import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** `--data`, else `SHAIBU_DATA`, else the platform's user-data folder: the same for the window and the command line. */
export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.SHAIBU_DATA || join(platformDataFolder(), 'Shaibu'));
}

export function databaseFile(folder: string): string {
  return join(folder, 'shaibu.db');
}

export function backupFolder(folder: string): string {
  return join(folder, 'backups');
}

/** What can be made again. */
export function cacheFolder(folder: string): string {
  return join(folder, 'cache');
}

/** Holds one folder for each damaged database. */
export function quarantineFolder(folder: string): string {
  return join(folder, 'set-aside');
}

/** The time as a part of a file's name, which sorts in order on every system. */
export function fileStamp(time: Date): string {
  return time.toISOString().replace(/[:.]/g, '-');
}

function platformDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
