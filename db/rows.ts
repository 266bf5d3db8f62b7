import { type Db, sql } from './connection.ts';

/** Whether it is still there, which an undo, a restore or another process may have changed. */
export function isStored(db: Db, table: 'teams' | 'players' | 'matches' | 'tournaments', id: number): boolean {
  return sql(db, `SELECT 1 FROM ${table} WHERE id = :id`).get({ id }) !== undefined;
}

/** False for a database that holds only the starting teams. */
export function holdsAnything(db: Db): boolean {
  return sql(db, 'SELECT 1 FROM changes UNION ALL SELECT 1 FROM tournaments LIMIT 1').get() !== undefined;
}
