import { BrowserWindow } from 'electron';
import type { Notice } from '../../core/api.ts';
import { sql } from '../../db/connection.ts';
import type { Store } from '../services/store.ts';

/** How soon the windows show what a simulation or the command line wrote, in milliseconds. */
const WATCH_INTERVAL = 300;

export function notify(notice: Notice): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send('notice', notice);
}

/** Tells the windows whenever any process has written. The function it gives looks at once. */
export function watchForChanges(store: Store): () => void {
  let seen: unknown;
  const look = (): void => {
    if (!store.isOpen()) return;
    const stamp = sql(store.db(), "SELECT total_changes() || ':' || data_version FROM pragma_data_version")
      .pluck()
      .get();
    if (seen !== undefined && stamp !== seen) notify({ kind: 'changed' });
    seen = stamp;
  };
  setInterval(look, WATCH_INTERVAL).unref();
  return look;
}
