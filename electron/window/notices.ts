import type { Notice } from '../../core/api.ts';
import type { Db } from '../../db/connection.ts';
import { watchWrites } from '../../db/written-tables.ts';
import type { Store } from '../services/store.ts';
import { mainThread } from './main-thread.ts';

/** How soon the windows show what a simulation or the command line wrote, in milliseconds. */
const WATCH_INTERVAL = 300;

export function notify(notice: Notice): void {
  void mainThread.tellWindows(notice);
}

/** Tells the windows whenever any process has written, or has set the database aside. The function it gives looks at once. */
export function watchForChanges(store: Store): () => void {
  let watched: { db: Db; takeWritten: ReturnType<typeof watchWrites> } | undefined;
  const look = (): void => {
    if (!store.isOpen()) return;
    const db = store.db();
    if (db !== watched?.db) {
      if (watched) notify({ kind: 'changed' });
      watched = { db, takeWritten: watchWrites(db) };
    }
    const written = watched.takeWritten();
    if (written === 'any') notify({ kind: 'changed' });
    else if (written.length > 0) notify({ kind: 'changed', tables: written });
  };
  setInterval(look, WATCH_INTERVAL);
  return look;
}
