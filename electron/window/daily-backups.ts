import { Worker } from 'node:worker_threads';
import { damage } from '../../db/integrity.ts';
import { databaseFile } from '../data-folder.ts';
import { logFault } from '../log.ts';
import type { Store } from '../services/store.ts';
import { workerFile } from '../worker-file.ts';
import { notify } from './notices.ts';

const FIRST_BACKUP_AFTER_MS = 5000;
const BACKUP_CHECK_EVERY_MS = 10 * 60 * 1000;

export function backUpEachDay(store: Store): void {
  setTimeout(backUpInBackground, FIRST_BACKUP_AFTER_MS, store);
  setInterval(backUpInBackground, BACKUP_CHECK_EVERY_MS, store);
}

/** In a worker of its own, because a long history takes seconds to copy. */
function backUpInBackground(store: Store): void {
  if (!store.isOpen()) return;
  const worker = new Worker(workerFile(import.meta, 'daily-backup'), { workerData: databaseFile(store.folder) });
  worker.on('error', (error) => logFault(store.folder, error));
  worker.on('message', (finding: string) => {
    store.explain(damage(finding));
    notify({ kind: 'changed' });
  });
}
