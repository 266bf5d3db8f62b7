import { dueGames } from '../../../core/career/season.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { findCareer } from '../../../db/careers.ts';
import { transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { untilRestored } from '../../../db/restores.ts';
import { recordFixture } from '../desk/fixture-sheet.ts';
import { afterMatch, leagueSheet } from './career-matches.ts';
import { seasonOf } from './career-view.ts';

/** Every career waits in this one line and plays one game at a time, which leaves the other cores to the ice. */
let line: Promise<unknown> = Promise.resolve();

/** Plays the computers' games until the league has caught up with the club. Each is saved as it ends. */
export function playDueGames(db: Db, careerId: number): Promise<void> {
  const turn = untilRestored(db, () => line.then(() => catchUp(db, careerId)));
  // The caller hears of a failure; the next in line need not.
  line = Promise.allSettled([turn]);
  return turn;
}

async function catchUp(db: Db, careerId: number): Promise<void> {
  const { simulateSheet } = await import('../../simulation/pool.ts');
  for (let sheet = dueSheet(db, careerId); sheet; sheet = dueSheet(db, careerId)) {
    const played = sheet;
    const record = await simulateSheet(played);
    // Meanwhile the career may have been deleted.
    if (!db.open || !findCareer(db, careerId)) return;
    transact(db, () => {
      recordFixture(db, played, record);
      afterMatch(db, played, record);
    });
  }
}

function dueSheet(db: Db, careerId: number): MatchSheet | undefined {
  if (!db.open || !findCareer(db, careerId)) return undefined;
  const season = seasonOf(db, careerId);
  const [fixture] = dueGames(season);
  return fixture && leagueSheet(db, careerId, season, fixture);
}
