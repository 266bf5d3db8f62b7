import { type Db, sql } from './connection.ts';

/** The highest id that a table has ever handed out. */
interface LastId {
  name: string;
  seq: number;
}

export function lastIds(db: Db, schema: 'main' | 'source' = 'main'): LastId[] {
  const hasIds = sql(db, `SELECT 1 FROM ${schema}.sqlite_schema WHERE name = 'sqlite_sequence'`).get();
  return hasIds ? sql<LastId>(db, `SELECT name, seq FROM ${schema}.sqlite_sequence`).all() : [];
}

/** Never hands these ids out again, whatever became of their rows: undo, or an open window, may still hold one. */
export function keepLastIds(db: Db, ids: readonly LastId[]): void {
  for (const id of ids) {
    const { changes } = sql(db, 'UPDATE main.sqlite_sequence SET seq = max(seq, :seq) WHERE name = :name').run(id);
    if (changes === 0) sql(db, 'INSERT INTO main.sqlite_sequence VALUES (:name, :seq)').run(id);
  }
}
