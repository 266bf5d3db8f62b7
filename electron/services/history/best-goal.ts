import { bestGoalOf, type GoalsOfMatch } from '../../../core/stats/best-goal.ts';
import { shotsOf } from '../../../core/stats/credits.ts';
import type { GoalOfTournament } from '../../../core/stats/pages.ts';
import type { Db } from '../../../db/connection.ts';
import { countedMatches } from '../../../db/match-list.ts';
import { matchById } from '../../../db/match-rows.ts';
import { linesOf, scoreSheetOf } from '../../../db/score-sheets.ts';

export function goalOfTournament(db: Db, tournamentId: number): GoalOfTournament | null {
  const best = bestGoalOf(goalsIn(db, tournamentId));
  const scorer = best && linesOf(db, best.matchId).find(({ playerId }) => playerId === best.goal.shooterId);
  return best && scorer ? { ...best, scorer, match: matchById(db, best.matchId) } : null;
}

function* goalsIn(db: Db, tournamentId: number): Generator<GoalsOfMatch> {
  for (const { id } of countedMatches(db, { tournamentId })) {
    const sheet = scoreSheetOf(db, id);
    if (!sheet) continue;
    const goals = shotsOf(sheet.starters, sheet.plays).filter(({ isGoal }) => isGoal);
    yield { matchId: id, goals, regulationSeconds: sheet.minutes * 60 };
  }
}
