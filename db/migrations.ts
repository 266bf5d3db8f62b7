import type { Db } from './connection.ts';
import { applyMigrations, type Migration } from './migrate.ts';
import { app } from './migrations/001-app.ts';
import { teams } from './migrations/002-teams.ts';
import { tournaments } from './migrations/003-tournaments.ts';
import { matches } from './migrations/004-matches.ts';
import { careers } from './migrations/005-careers.ts';
import { startingTeams } from './migrations/006-starting-teams.ts';
import { phases } from './migrations/007-phases.ts';
import { club } from './migrations/008-club.ts';
import { expectedGoals } from './migrations/009-expected-goals.ts';
import { looks } from './migrations/010-looks.ts';
import { wordedChanges } from './migrations/011-worded-changes.ts';
import { formerNames } from './migrations/012-former-names.ts';
import { doubles } from './migrations/013-doubles.ts';
import { combinations } from './migrations/014-combinations.ts';
import { longestGames } from './migrations/015-longest-games.ts';

/** A database's `user_version` counts how many of these it has had. A released one never changes. */
const MIGRATIONS: readonly Migration[] = [
  app,
  teams,
  tournaments,
  matches,
  careers,
  startingTeams,
  phases,
  club,
  expectedGoals,
  looks,
  wordedChanges,
  formerNames,
  doubles,
  combinations,
  longestGames,
];

export const FORMAT_VERSION = MIGRATIONS.length;

export function migrate(db: Db, target: number = FORMAT_VERSION): void {
  applyMigrations(db, MIGRATIONS.slice(0, target));
}
