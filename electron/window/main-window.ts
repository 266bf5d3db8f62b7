import { setTimeout } from 'node:timers/promises';
import { app, type BrowserWindow, Menu, nativeTheme } from 'electron';
import type { Language } from '../../core/text/translate.ts';
import { logStrayFaults } from '../log.ts';
import { reopenAfterCrash } from './crashes.ts';
import { keepPlace, lastPlace } from './place.ts';
import { servePages } from './protocol.ts';
import { startServices } from './services-thread.ts';
import { createWindow, loadPage } from './windows.ts';

/** Filling the menu bar any sooner would hold up the page's first answers. */
const MENU_AFTER_MS = 500;

/** The services load on their own thread while Chromium and the page start. */
export function startWindow(folder: string): void {
  logStrayFaults(folder);
  let language: Language = 'en';
  const services = startServices(folder, async (spoken) => {
    language = spoken;
    const window = await settled;
    (await import('./menu.ts')).showMenu(window, language, folder);
  });
  services.startChores();
  app.once('will-quit', async (event) => {
    event.preventDefault();
    await services.stop();
    app.exit();
  });

  const opened = app.whenReady().then(() => {
    nativeTheme.themeSource = 'dark';
    servePages();
    // The bar has its room from the start, so that the page does not move when it is filled.
    Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: ' ', submenu: [] }]));
    const place = lastPlace();
    const window = createWindow({ ...place.bounds, useContentSize: true, minWidth: 560, minHeight: 520 });
    void loadPage(window);
    keepPlace(window, place);
    reopenAfterCrash(window, folder, () => language);
    // The TV board goes with it.
    window.on('closed', () => app.quit());
    app.on('second-instance', () => bringForward(window));
    return window;
  });
  const settled = opened.then((window) => setTimeout(MENU_AFTER_MS, window));
}

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
