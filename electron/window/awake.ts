import { type BrowserWindow, powerSaveBlocker } from 'electron';

const releases = new WeakMap<BrowserWindow, () => void>();

/** Keeps the display from sleeping for a window's page, until the page says otherwise or is gone. */
export function keepAwake(window: BrowserWindow, isNeeded: boolean): void {
  releases.get(window)?.();
  if (!isNeeded) return;
  const { webContents: page } = window;
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  const release = (): void => {
    powerSaveBlocker.stop(blocker);
    releases.delete(window);
    page.off('did-navigate', release).off('render-process-gone', release).off('destroyed', release);
  };
  releases.set(window, release);
  page.on('did-navigate', release).on('render-process-gone', release).on('destroyed', release);
}
