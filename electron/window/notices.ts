import { BrowserWindow } from 'electron';
import type { Notice } from '../../core/api.ts';
import { writeStampOf } from '../../db/changes.ts';
import type { Db } from '../../db/connection.ts';
import type { Store } from '../services/store.ts';

/** How soon the windows show what a simulation or the command line wrote, in milliseconds. */
const WATCH_INTERVAL = 300;

export function notify(notice: Notice): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send('notice', notice);
}

/** Tells the windows whenever any process has written, or has set the database aside. The function it gives looks at once. */
export function watchForChanges(store: Store): () => void {
  let seen: { db: Db; stamp: string } | undefined;
  const look = (): void => {
    if (!store.isOpen()) return;
    const db = store.db();
    const stamp = writeStampOf(db);
    if (seen && (db !== seen.db || stamp !== seen.stamp)) notify({ kind: 'changed' });
    seen = { db, stamp };
  };
  setInterval(look, WATCH_INTERVAL).unref();
  return look;
}
