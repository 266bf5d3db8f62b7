import type { Db } from './connection.ts';
import { app } from './migrations/001-app.ts';
import { teams } from './migrations/002-teams.ts';
import { tournaments } from './migrations/003-tournaments.ts';
import { matches } from './migrations/004-matches.ts';
import { careers } from './migrations/005-careers.ts';
import { startingTeams } from './migrations/006-starting-teams.ts';

/** SQL, or a function where rows have to be computed. */
type Migration = string | ((db: Db) => void);

/** A database's `user_version` counts how many of these it has had. A released one never changes. */
const MIGRATIONS: readonly Migration[] = [app, teams, tournaments, matches, careers, startingTeams];

export const FORMAT_VERSION = MIGRATIONS.length;
/** "SHBU" */
export const APPLICATION_ID = 0x53484255;

export function formatVersionOf(db: Db): number {
  return db.pragma('user_version', { simple: true }) as number;
}

export function migrate(db: Db, target: number = FORMAT_VERSION): void {
  const applyNext = db.transaction(() => {
    // Read again under the write lock: another process may be migrating the same file.
    const version = formatVersionOf(db);
    const migration = MIGRATIONS[version];
    if (version >= target || migration === undefined) return;
    if (typeof migration === 'string') db.exec(migration);
    else migration(db);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${version + 1}`);
  });
  while (formatVersionOf(db) < target) applyNext.immediate();
}
