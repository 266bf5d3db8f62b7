import { join } from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import type { Notice } from '../../core/api.ts';
import type { Route } from '../../core/route.ts';
import { APP_ORIGIN } from './protocol.ts';

export function createWindow(options: Omit<BrowserWindowConstructorOptions, 'webPreferences'>): BrowserWindow {
  return new BrowserWindow({
    title: 'Shaibu',
    backgroundColor: '#0a1222',
    ...options,
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: DEV_ORIGIN !== null,
    },
  });
}

export function tellWindows(notice: Notice): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send('notice', notice);
}

/** With a route, the window shows that screen alone. Without, it opens where the user was, or after a crash at the menu. */
export function loadPage(window: BrowserWindow, start?: Route | 'recovered'): Promise<void> {
  const query = typeof start === 'object' ? `route=${encodeURIComponent(JSON.stringify(start))}` : start;
  return window.loadURL(`${APP_ORIGIN}/index.html${query ? `?${query}` : ''}`);
}
