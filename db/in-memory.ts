import Database from 'better-sqlite3';
import { connect, type Db } from './connection.ts';
import { assertWhole } from './integrity.ts';
import { migrate } from './migrations.ts';
import { refuseUnknown } from './open.ts';

/** Today's format without even the starting teams. */
export function blankDatabase(): Db {
  const db = connect(':memory:');
  migrate(db);
  db.exec('DELETE FROM teams');
  return db;
}

/** A database that came as bytes, checked and brought up to today's format. Refusals call it `file`. */
export function databaseFrom(bytes: Buffer, file: string): Db {
  const db = new Database(bytes);
  db.pragma('trusted_schema = OFF');
  refuseUnknown(db, file);
  assertWhole(db);
  migrate(db);
  return db;
}
