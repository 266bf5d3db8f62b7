import { Refusal } from '../core/refusal.ts';
import { connect, type Db, sql } from './connection.ts';
import { watchRows } from './journal.ts';
import { APPLICATION_ID, formatVersionOf } from './migrate.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';

/** Opens or creates a database in today's format. `beforeWriting` sees it as it was found. */
export function openDatabase(file: string, beforeWriting?: (db: Db) => void): Db {
  const db = connect(file);
  try {
    refuseUnknown(db);
    beforeWriting?.(db);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // Without this, macOS reports a write as done while the drive still holds it in its cache.
    db.pragma('fullfsync = ON');
    migrate(db);
    watchRows(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function isShaibuDatabase(db: Db): boolean {
  return db.pragma('application_id', { simple: true }) === APPLICATION_ID;
}

export function refuseUnknown(db: Db, file = db.name): void {
  const isBlank = sql(db, 'SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isBlank && !isShaibuDatabase(db)) throw new Refusal('app.data.foreign', { file });
  if (formatVersionOf(db) > FORMAT_VERSION) throw new Refusal('app.data.newer', { file });
}
