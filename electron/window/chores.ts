import { constants } from 'node:os';
import { Worker } from 'node:worker_threads';
import { damage } from '../../db/integrity.ts';
import { countMatches } from '../../db/match-list.ts';
import { databaseFile } from '../data-folder.ts';
import { logFault } from '../log.ts';
import type { Store } from '../services/data/store.ts';
import { unfinishedTournament } from '../services/desk/tournaments.ts';
import { lowerHelpersPriority, lowerThreadPriority } from '../thread-priority.ts';
import { workerFile } from '../worker-file.ts';
import { lull } from './lull.ts';
import { notify } from './notices.ts';

const FIRST_BACKUP_AFTER_MS = 5000;
const BACKUP_CHECK_EVERY_MS = 10 * 60 * 1000;
const MENU_UP_AFTER_MS = 1000;
/** A shorter history is worked out quickly enough when its screen opens. */
const LONG_HISTORY_MATCHES = 500;

/** What the window does unasked, each in a worker of its own, because a long history makes them take seconds. */
export function startChores(store: Store): void {
  warmUp(store);
  lowerThreadPriority(constants.priority.PRIORITY_NORMAL);
  setTimeout(lowerHelpersPriority, MENU_UP_AFTER_MS, constants.priority.PRIORITY_BELOW_NORMAL);
  setTimeout(rememberHistory, MENU_UP_AFTER_MS, store);
  setTimeout(backUpInBackground, FIRST_BACKUP_AFTER_MS, store);
  setInterval(backUpInBackground, BACKUP_CHECK_EVERY_MS, store);
}

/** Opens the database and prepares the menu's query while Chromium starts. */
function warmUp(store: Store): void {
  try {
    unfinishedTournament(store.db());
  } catch {
    // The page's first call meets the same failure, and can explain it.
  }
}

async function rememberHistory(store: Store): Promise<void> {
  await lull();
  if (!store.isOpen() || countMatches(store.db(), { scope: 'all' }) < LONG_HISTORY_MATCHES) return;
  const worker = new Worker(workerFile(import.meta.filename, 'remember'), { workerData: databaseFile(store.folder) });
  worker.on('error', (error) => logFault(store.folder, error));
  worker.on('exit', (code) => {
    if (code === 0) recallHistory(store).catch((error) => logFault(store.folder, error));
  });
}

/** Takes what that worker noted into this thread's memory, a little at a time, so that no call waits long. */
async function recallHistory(store: Store): Promise<void> {
  const { remembering } = await import('../services/history/remembering.ts');
  if (!store.isOpen()) return;
  const db = store.db();
  for (const _step of remembering(db)) {
    await lull();
    if (!db.open) return;
  }
}

function backUpInBackground(store: Store): void {
  if (!store.isOpen()) return;
  const worker = new Worker(workerFile(import.meta.filename, 'daily-backup'), {
    workerData: databaseFile(store.folder),
  });
  worker.on('error', (error) => logFault(store.folder, error));
  worker.on('message', (finding: string) => {
    store.explain(damage(finding));
    notify({ kind: 'changed' });
  });
}
