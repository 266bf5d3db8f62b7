import { bySide, bySlot } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import { playsOnIce, shotsOf } from '../../../core/stats/credits.ts';
import type { GoalRef, GoalReplay, MatchPage } from '../../../core/stats/pages.ts';
import type { Db } from '../../../db/connection.ts';
import { matchById } from '../../../db/match-rows.ts';
import { typedGoalsOf } from '../../../db/matches.ts';
import { clipOf, linesOf, scoreSheetOf } from '../../../db/score-sheets.ts';

export function matchPage(db: Db, matchId: number): MatchPage {
  const sheet = scoreSheetOf(db, matchId);
  return {
    match: matchById(db, matchId),
    lines: linesOf(db, matchId),
    onIce: sheet && {
      minutes: sheet.minutes,
      seconds: sheet.seconds,
      levels: sheet.levels,
      shots: shotsOf(sheet.starters, sheet.plays),
    },
    goals: typedGoalsOf(db, matchId),
  };
}

export function goalReplay(db: Db, goal: GoalRef): GoalReplay {
  const match = matchById(db, goal.matchId);
  const sheet = scoreSheetOf(db, goal.matchId);
  const clip = clipOf(db, goal);
  if (sheet && clip) {
    const wanted = sheet.plays.filter(({ kind }) => kind === 'goal')[goal.ordinal];
    const numberOf = new Map(linesOf(db, goal.matchId).map((line) => [line.playerId, line.number]));
    for (const [play, onIce] of playsOnIce(sheet.starters, sheet.plays)) {
      if (play === wanted)
        return {
          match,
          ordinal: goal.ordinal,
          clip,
          numbers: bySide((side) => bySlot((slot) => numberOf.get(onIce[side][slot]) ?? null)),
        };
    }
  }
  throw new Refusal('stats.error.noReplay');
}
