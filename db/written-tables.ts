import { type Db, othersVersionOf, quoted, sql, tableNames } from './connection.ts';

/**
 * Gives a function that names the tables written since it was last asked. Triggers note them, so a cascade counts and a
 * write that was rolled back does not. Of another process's write, SQLite tells only that there was one.
 */
export function watchWrites(db: Db): () => string[] | 'any' {
  db.exec('CREATE TEMP TABLE written (name TEXT PRIMARY KEY) WITHOUT ROWID');
  // A trigger's own OR IGNORE would give way to the conflict rule of the statement that fired it.
  for (const name of tableNames(db))
    for (const action of ['INSERT', 'UPDATE', 'DELETE'])
      db.exec(`CREATE TEMP TRIGGER ${quoted(`written_${action}_${name}`)} AFTER ${action} ON main.${quoted(name)}
        WHEN NOT EXISTS (SELECT 1 FROM written WHERE name = '${name}') BEGIN INSERT INTO written VALUES ('${name}'); END`);
  let seen = othersVersionOf(db);
  return () => {
    const written = sql<string>(db, 'DELETE FROM temp.written RETURNING name').pluck().all();
    const before = seen;
    seen = othersVersionOf(db);
    return seen === before ? written : 'any';
  };
}
