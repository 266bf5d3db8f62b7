import { app } from 'electron';
import { APP_ORIGIN } from './protocol.ts';

const OUTSIDE = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
/** The one permission that a page has: to put something on the clipboard, and never to read it. */
const COPYING = 'clipboard-sanitized-write';

/** No page leaves the app, opens a window, gains another permission or reaches the network. */
export function lockDown(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      // Only a reload goes through.
      if (event.url !== contents.getURL()) event.preventDefault();
    });
  });
  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === COPYING));
    session.setPermissionCheckHandler((_contents, permission) => permission === COPYING);
    session.setDevicePermissionHandler(() => false);
    session.on('will-download', (event) => event.preventDefault());
    // With a language set, Chromium downloads its dictionary.
    session.setSpellCheckerLanguages([]);
    session.webRequest.onBeforeRequest({ urls: OUTSIDE }, ({ url }, answer) =>
      answer({ cancel: !DEV_ORIGIN || new URL(url).host !== new URL(APP_ORIGIN).host }),
    );
  });
}
