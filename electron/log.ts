import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';

/** One older file of this size is kept beside it. */
const LOG_BYTES = 1_000_000;

export function logFile(dataFolder: string): string {
  return join(dataFolder, 'logs', 'shaibu.log');
}

export function logFault(dataFolder: string, fault: unknown): void {
  const file = logFile(dataFolder);
  try {
    mkdirSync(dirname(file), { recursive: true });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES) renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${typeof fault === 'string' ? fault : inspect(fault)}\n`);
  } catch {
    // The fault may be the disk itself, and the user has been shown it anyway.
  }
}

/** Logs this thread's faults that no call is waiting for. Services report theirs, such as a crashed worker, to the console. */
export function logStrayFaults(dataFolder: string): void {
  process.on('uncaughtException', (error) => logFault(dataFolder, error));
  process.on('unhandledRejection', (error) => logFault(dataFolder, error));
  console.error = (...faults: unknown[]) => logFault(dataFolder, faults.length === 1 ? faults[0] : faults);
}
