import Database from 'better-sqlite3';
import { identityOf } from './file-identity.ts';
import { noteStatement } from './read-tables.ts';

export type Db = Database.Database;

/** How long a write waits for another process's write, in milliseconds. */
const BUSY_TIMEOUT = 15_000;

/** This thread's connections to files, each with the identity of the file that it opened. */
const opened = new Map<Db, string | null>();

export function connect(file: string, options: Database.Options = {}): Db {
  for (const old of opened.keys()) if (!old.open) opened.delete(old);
  const db = new Database(file, { timeout: BUSY_TIMEOUT, ...options });
  if (!db.memory) opened.set(db, identityOf(file));
  return db;
}

export function openDatabaseFiles(): string[] {
  return [...opened.keys()].filter((db) => db.open).map((db) => db.name);
}

/** SQLite goes on writing to a file that was moved or deleted under it, where nobody will look again. */
export function hasMoved(db: Db): boolean {
  return !db.memory && opened.get(db) !== identityOf(db.name);
}

const statements = new WeakMap<Db, Map<string, Database.Statement>>();

/** A prepared statement, kept for the connection's life. Values go in as parameters, never into `text`. */
export function sql<Row = unknown>(db: Db, text: string): Database.Statement<unknown[], Row> {
  noteStatement(text);
  const prepared = statements.get(db) ?? new Map<string, Database.Statement>();
  statements.set(db, prepared);
  if (!prepared.has(text)) prepared.set(text, db.prepare(text));
  return prepared.get(text) as Database.Statement<unknown[], Row>;
}

export function tableNames(db: Db): string[] {
  return sql<string>(db, "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    .pluck()
    .all();
}

/** Differs after another connection's write. Of what it wrote, SQLite tells nothing. */
export function othersVersionOf(db: Db): number {
  return sql(db, 'PRAGMA data_version').pluck().get() as number;
}

/** A table's or column's name, safe inside a statement. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
