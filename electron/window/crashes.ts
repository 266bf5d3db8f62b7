import { setImmediate } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Language } from '../../core/text/translate.ts';
import { logFault, logFile } from '../log.ts';
import { loadPage } from './windows.ts';

/** A second crash this soon would only repeat itself. */
const CRASH_LOOP_MS = 3000;

export function reopenAfterCrash(window: BrowserWindow, folder: string, language: () => Language): void {
  let crashedAt = 0;
  app.on('render-process-gone', async (_event, contents, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    logFault(folder, `A page's process ended: ${reason} (${exitCode})`);
    if (Date.now() - crashedAt < CRASH_LOOP_MS) {
      const t = (await import('../../core/text/translate.ts')).translator(language());
      const { response } = await dialog.showMessageBox({
        type: 'error',
        message: t('app.launch.keepsFailing', { file: logFile(folder) }),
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
