import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { app, type BrowserWindow, dialog } from 'electron';
import { translator } from '../../core/text/translate.ts';
import { damage } from '../../db/integrity.ts';
import { databaseFile } from '../data-folder.ts';
import { logFault, logFile } from '../log.ts';
import { type Store, storeAt } from '../services/store.ts';
import { workerFile } from '../worker-file.ts';
import { createGate, type Gate } from './gate.ts';
import { windowLanguage } from './language.ts';
import { showMenu } from './menu.ts';
import { notify } from './notices.ts';
import { loadPage } from './windows.ts';

const FIRST_BACKUP_AFTER_MS = 5000;
const BACKUP_CHECK_EVERY_MS = 10 * 60 * 1000;
/** A second crash this soon would only repeat itself. */
const CRASH_LOOP_MS = 3000;

/** All that stands behind the main window: the database, its backups, the menu and the way back from a crash. */
export function openBackstage(folder: string, window: BrowserWindow): Gate {
  const store = storeAt(folder);
  const gate = createGate(store);
  app.on('will-quit', store.close);
  setTimeout(backUpInBackground, FIRST_BACKUP_AFTER_MS, store).unref();
  setInterval(backUpInBackground, BACKUP_CHECK_EVERY_MS, store).unref();
  reopenAfterCrash(store, window);

  // The bar resizes the page, which costs least before anything is drawn. The chosen language follows with the settings.
  let menuLanguage = windowLanguage(store);
  showMenu(window, translator(menuLanguage), folder);
  return async (event, name, input) => {
    const reply = await gate(event, name, input);
    const language = name === 'settings' ? windowLanguage(store) : menuLanguage;
    if (language !== menuLanguage) showMenu(window, translator(language), folder);
    menuLanguage = language;
    return reply;
  };
}

/** In a worker, because a long history takes seconds to copy. */
function backUpInBackground(store: Store): void {
  if (!store.isOpen()) return;
  const worker = new Worker(workerFile(import.meta, 'daily-backup'), { workerData: databaseFile(store.folder) });
  worker.on('error', (error) => logFault(store.folder, error));
  worker.on('message', (finding: string) => {
    store.explain(damage(finding));
    notify({ kind: 'changed' });
  });
}

function reopenAfterCrash(store: Store, window: BrowserWindow): void {
  let crashedAt = 0;
  app.on('render-process-gone', async (_event, contents, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    logFault(store.folder, `A page's process ended: ${reason} (${exitCode})`);
    if (Date.now() - crashedAt < CRASH_LOOP_MS) {
      const t = translator(windowLanguage(store));
      const message = t('app.launch.keepsFailing', { file: logFile(store.folder) });
      const { response } = await dialog.showMessageBox({
        type: 'error',
        message,
        buttons: [t('app.retry'), t('app.menu.quit')],
      });
      if (response === 1) return app.quit();
    }
    crashedAt = Date.now();
    // Loading from inside this event takes the main process down too.
    await setImmediate();
    if (contents.isDestroyed()) return;
    if (contents === window.webContents) void loadPage(window, 'recovered');
    else contents.reload();
  });
}
