import { transact } from './changes.ts';
import { type Db, quoted, sql, tableNames } from './connection.ts';
import { keepLastIds, lastIds } from './last-ids.ts';
import { countRestore } from './restores.ts';

/** Writes a compact, consistent copy to a new file, while other processes go on writing. */
export function copyTo(db: Db, file: string): void {
  sql(db, 'VACUUM INTO :file').run({ file });
}

/**
 * Takes all rows from a file of the same format, in one transaction. Swapping the files instead would
 * not be atomic, and would leave another process writing to the old one.
 */
export function replaceContents(db: Db, file: string): void {
  sql(db, 'ATTACH :file AS source').run({ file });
  db.pragma('foreign_keys = OFF');
  try {
    transact(db, () => {
      for (const table of tableNames(db).map(quoted)) {
        db.exec(`DELETE FROM main.${table}; INSERT INTO main.${table} SELECT * FROM source.${table}`);
      }
      keepLastIds(db, lastIds(db, 'source'));
      countRestore(db);
    });
  } finally {
    db.pragma('foreign_keys = ON');
    db.exec('DETACH source');
  }
}
