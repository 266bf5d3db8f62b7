import { BrowserWindow } from 'electron';
import type { Notice } from '../../core/api.ts';
import { type Db, sql } from '../../db/connection.ts';

/** How soon the windows show what a simulation or the command line wrote, in milliseconds. */
const WATCH_INTERVAL = 300;

export function notify(notice: Notice): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send('notice', notice);
}

/** Tells the windows whenever any process has written. The function it gives looks at once. */
export function watchForChanges(db: Db): () => void {
  const stamp = (): unknown =>
    sql(db, "SELECT total_changes() || ':' || data_version FROM pragma_data_version").pluck().get();
  let seen = stamp();
  const look = (): void => {
    if (!db.open) return;
    const current = stamp();
    if (current !== seen) notify({ kind: 'changed' });
    seen = current;
  };
  setInterval(look, WATCH_INTERVAL).unref();
  return look;
}
