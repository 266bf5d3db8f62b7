import { z } from 'zod';
import type { InterruptedMatch, PlayedMatch } from '../../../core/api/play.ts';
import { matchRecordSchema } from '../../../core/match/record.ts';
import { SIDES } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import { type MatchSheet, matchSheetSchema } from '../../../core/teams/sheet.ts';
import { membersOf } from '../../../core/teams/squad.ts';
import type { Db } from '../../../db/connection.ts';
import { isStored } from '../../../db/rows.ts';
import { forgetValue, storedValue, storeValue } from '../../../db/settings.ts';
import { fixtureSheet } from '../desk/fixture-sheet.ts';

const KEY = 'interrupted-match';

/** JSON has no bytes, so a goal's clip is kept as base64. */
const storedSchema = z.object({
  sheet: matchSheetSchema,
  record: z
    .looseObject({ plays: z.array(z.looseObject({ clip: z.base64().transform(bytesOf).optional() })) })
    .transform((record): unknown => record)
    .pipe(matchRecordSchema),
});

function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(Buffer.from(base64, 'base64'));
}

/** Keeps a match as it stands at a face-off, in place of any other. */
export function keepMatchProgress(db: Db, { sheet, record }: PlayedMatch): void {
  const plays = record.plays.map((play) =>
    play.kind === 'goal' ? { ...play, clip: Buffer.from(play.clip).toString('base64') } : play,
  );
  storeValue(db, KEY, { sheet, record: { ...record, plays } });
}

/** One that cannot go on is kept all the same: an undo may bring its fixture back. */
export function interruptedMatch(db: Db): InterruptedMatch | null {
  const played = storedValue(db, KEY, storedSchema);
  return played
    ? { ...played, resumable: areAllOnTheBooks(db, played.sheet) && isStillToPlay(db, played.sheet) }
    : null;
}

export function discardInterruptedMatch(db: Db): void {
  forgetValue(db, KEY);
}

export function areAllOnTheBooks(db: Db, sheet: MatchSheet): boolean {
  return SIDES.every(
    (side) =>
      isStored(db, 'teams', sheet[side].team.id) &&
      membersOf(sheet[side]).every(({ id }) => isStored(db, 'players', id)),
  );
}

function isStillToPlay(db: Db, sheet: MatchSheet): boolean {
  const termsOf = ({ home, away, minutes, needsWinner }: MatchSheet): string =>
    [home.team.id, away.team.id, minutes, needsWinner].join();
  try {
    return !sheet.fixture || termsOf(fixtureSheet(db, sheet.fixture.id, sheet.seed)) === termsOf(sheet);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
