import type { Notice } from '../../core/api.ts';
import type { Db } from '../../db/connection.ts';
import { watchWrites } from '../../db/written-tables.ts';
import type { Store } from '../services/data/store.ts';
import { mainThread } from './main-thread.ts';

/** How soon the windows show what a simulation or the command line wrote, in milliseconds. */
const WATCH_INTERVAL = 300;

/** Without `tables`, anything may have changed. */
type ChangeListener = (db: Db, tables?: string[]) => void;

const listeners = new Set<ChangeListener>();

/** Calls `listener` after each write by any process, until the function that it gives is called. */
export function onStoredChange(listener: ChangeListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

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
      if (watched) announce(db);
      watched = { db, takeWritten: watchWrites(db) };
    }
    const written = watched.takeWritten();
    if (written === 'any') announce(db);
    else if (written.length > 0) announce(db, written);
  };
  setInterval(look, WATCH_INTERVAL);
  return look;
}

function announce(db: Db, tables?: string[]): void {
  notify({ kind: 'changed', tables });
  // Apart from the call that wrote, which has succeeded whatever a listener does.
  for (const listener of listeners) setImmediate(listener, db, tables);
}
