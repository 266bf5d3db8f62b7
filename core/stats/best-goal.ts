import type { BySide } from '../match/sides.ts';
import { type Shot, winningGoal } from './credits.ts';

/** A match's goals in their order, and when its overtime would begin. */
export interface GoalsOfMatch {
  matchId: number;
  goals: Shot[];
  regulationSeconds: number;
}

export interface BestGoal {
  matchId: number;
  ordinal: number;
  goal: Shot;
  isWinner: boolean;
  isInOvertime: boolean;
}

/** What makes a goal worth seeing again, in points. */
const MERITS: ((candidate: BestGoal) => number)[] = [
  ({ goal }) => 2 * (1 - goal.chance),
  ({ goal }) => Number(goal.oneTimer),
  ({ goal }) => Number(goal.combination !== null),
  ({ goal }) => goal.assistIds.length / 2,
  ({ isWinner }) => Number(isWinner),
  ({ isInOvertime }) => Number(isInOvertime) / 2,
];

/** The first among equals. A goal that the defence put in, or that has no scorer, is no candidate. */
export function bestGoalOf(matches: Iterable<GoalsOfMatch>): BestGoal | null {
  let [best, bestMerit]: [BestGoal | null, number] = [null, 0];
  for (const { matchId, goals, regulationSeconds } of matches) {
    const score: BySide<number> = { home: 0, away: 0 };
    for (const { side } of goals) score[side] += 1;
    const winner = winningGoal(goals, score);
    for (const [ordinal, goal] of goals.entries()) {
      if (goal.ownGoal || goal.shooterId === null) continue;
      const candidate = {
        matchId,
        ordinal,
        goal,
        isWinner: goal === winner,
        isInOvertime: goal.seconds > regulationSeconds,
      };
      const merit = MERITS.reduce((sum, points) => sum + points(candidate), 0);
      if (merit > bestMerit) [best, bestMerit] = [candidate, merit];
    }
  }
  return best;
}
