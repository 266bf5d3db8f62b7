import { matchMarks } from '../../core/career/feats.ts';
import type { MatchRecord } from '../../core/match/record.ts';
import type { MatchSheet } from '../../core/teams/sheet.ts';
import { type Db, sql } from '../../db/connection.ts';
import { creditFeats } from './kits.ts';

export function isCareerSheet(db: Db, sheet: MatchSheet): boolean {
  return (
    sql(db, 'SELECT 1 FROM career_seasons WHERE tournament_id = ?').get(sheet.fixture?.tournamentId ?? null) !==
    undefined
  );
}

/** What a finished match changes besides the results. It runs in the transaction that saves the match. */
export function afterMatch(
  db: Db,
  sheet: MatchSheet,
  record: MatchRecord,
  now: string = new Date().toISOString(),
): void {
  creditFeats(db, matchMarks(sheet, record), now);
}
