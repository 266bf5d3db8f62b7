import type { MatchRecord } from '../../core/match/record.ts';
import { simulateMatch } from '../../core/match/simulate.ts';
import { type MatchSheet, setupOf } from '../../core/teams/sheet.ts';

export default function play(sheet: MatchSheet): MatchRecord {
  return simulateMatch(setupOf(sheet), { home: sheet.home, away: sheet.away });
}
