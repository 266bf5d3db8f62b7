import { connect, type Db } from './connection.ts';
import { watchRows } from './journal.ts';
import { migrate } from './migrations.ts';

export function openDatabase(file: string): Db {
  const db = connect(file);
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  migrate(db);
  watchRows(db);
  return db;
}
