import { app, type BrowserWindow, ipcMain, nativeTheme } from 'electron';
import { logFault } from '../log.ts';
import { keepPlace, lastPlace } from './place.ts';
import { servePages } from './protocol.ts';
import { createWindow, loadPage } from './windows.ts';

/** Opens the window first, and loads the database and the services while its page starts. */
export function startWindow(folder: string): void {
  process.on('uncaughtException', (error) => logFault(folder, error));
  process.on('unhandledRejection', (error) => logFault(folder, error));
  // Services report a fault that no call is waiting for, such as a crashed worker, to the console.
  console.error = (...faults: unknown[]) => logFault(folder, faults.length === 1 ? faults[0] : faults);

  void app.whenReady().then(() => {
    nativeTheme.themeSource = 'dark';
    servePages();
    const place = lastPlace();
    const window = createWindow({ ...place.bounds, useContentSize: true, minWidth: 560, minHeight: 520 });
    void loadPage(window);
    keepPlace(window, place);
    // The TV board goes with it.
    window.on('closed', () => app.quit());
    app.on('second-instance', () => bringForward(window));

    const gate = import('./backstage.ts').then(({ openBackstage }) => openBackstage(folder, window));
    ipcMain.handle('call', async (event, name, input) => (await gate)(event, name, input));
  });
}

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
