import type { Db } from './connection.ts';
import { keepLastIds, lastIds } from './last-ids.ts';

/** SQL, or a function where rows have to be computed. */
export type Migration = string | ((db: Db) => void);

/** "SHBU" */
export const APPLICATION_ID = 0x53484255;

export function formatVersionOf(db: Db): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/**
 * Applies those that the database has not had, each in one transaction. Foreign keys are off meanwhile, so that a table
 * can be rebuilt without its children being deleted; a migration that leaves a row without its parent is taken back.
 */
export function applyMigrations(db: Db, migrations: readonly Migration[]): void {
  const applyNext = db.transaction(() => {
    // Read again under the write lock: another process may be migrating the same file.
    const version = formatVersionOf(db);
    const migration = migrations[version];
    if (migration === undefined) return;
    const orphansBefore = orphanCount(db);
    const ids = lastIds(db);
    if (typeof migration === 'string') db.exec(migration);
    else migration(db);
    keepLastIds(db, ids);
    if (orphanCount(db) > orphansBefore) throw new Error(`Migration ${version + 1} breaks a foreign key`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${version + 1}`);
  });
  // Inside a transaction this pragma does nothing.
  db.pragma('foreign_keys = OFF');
  try {
    while (formatVersionOf(db) < migrations.length) applyNext.immediate();
  } finally {
    db.pragma('foreign_keys = ON');
  }
}

function orphanCount(db: Db): number {
  return (db.pragma('foreign_key_check') as unknown[]).length;
}
