import { hash } from 'node:crypto';
import { z } from 'zod';
import type { MatchRecord } from '../../../core/match/record.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { change, transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { insertPlayedMatch } from '../../../db/matches.ts';
import { isStored } from '../../../db/rows.ts';
import { storedValue, storeValue } from '../../../db/settings.ts';
import { afterMatch, isCareerSheet } from '../career/career-matches.ts';
import { recordFixture } from '../desk/fixture-sheet.ts';
import { areAllOnTheBooks, discardInterruptedMatch } from './interrupted-match.ts';

const LAST_RECORDED = 'last-recorded-match';
const receiptSchema = z.object({ fingerprint: z.string(), matchId: z.int() });

/** Saves a finished match in one transaction, and gives its id. Sent again, it gives the same id and saves nothing. */
export function recordMatch(db: Db, sheet: MatchSheet, record: MatchRecord, now = new Date().toISOString()): number {
  const fingerprint = hash('sha256', JSON.stringify([sheet, record]));
  const save = (): number => {
    const last = storedValue(db, LAST_RECORDED, receiptSchema);
    if (last?.fingerprint === fingerprint && isStored(db, 'matches', last.matchId)) return last.matchId;
    if (!areAllOnTheBooks(db, sheet)) throw new Refusal('play.match.playersGone');
    const matchId = (sheet.fixture ? recordFixture : insertPlayedMatch)(db, sheet, record, now);
    afterMatch(db, sheet, record, now);
    discardInterruptedMatch(db);
    storeValue(db, LAST_RECORDED, { fingerprint, matchId });
    return matchId;
  };
  if (isCareerSheet(db, sheet)) return transact(db, save);
  const values = { home: teamLabel(sheet.home.team), away: teamLabel(sheet.away.team) };
  return change(db, { key: 'play.match.change', values, tournament: sheet.fixture?.tournamentName }, save);
}
