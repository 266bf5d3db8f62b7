import { z } from 'zod';
import { type BySide, bySide, SIDES, type Side } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { typedGoalSchema } from '../stats/typed-goals.ts';
import { allowsDraws, MAX_GOALS, type Outcome, type Rules } from './rules.ts';
import { DECISIONS, type Stage } from './stage.ts';
import type { Result } from './tournament.ts';

export const enteredResultSchema = z.object({
  score: z.object({ home: z.int(), away: z.int() }),
  decided: z.enum(DECISIONS),
  goals: z
    .array(typedGoalSchema)
    .max(2 * MAX_GOALS)
    .optional(),
});
export type EnteredResult = z.infer<typeof enteredResultSchema>;

export function needsWinner(rules: Pick<Rules, 'book'>, stage: Stage): boolean {
  return stage !== 'group' || !allowsDraws(rules);
}

/** Refuses a score that no game under these rules can have. Its scorers are checked as they are stored. */
export function checkResult(rules: Pick<Rules, 'book'>, stage: Stage, { score, decided }: EnteredResult): void {
  if (SIDES.some((side) => !Number.isInteger(score[side]) || score[side] < 0 || score[side] > MAX_GOALS))
    throw new Refusal('desk.refusal.goalsOutOfRange', { max: MAX_GOALS });
  const margin = Math.abs(score.home - score.away);
  if (needsWinner(rules, stage)) {
    if (margin === 0) throw new Refusal(stage === 'group' ? 'desk.refusal.noDraws' : 'desk.refusal.noPlayoffDraws');
    if (decided !== 'regulation' && margin > 1) throw new Refusal(`desk.refusal.margin.${decided}`, { margin });
  } else if (decided !== 'regulation') throw new Refusal('desk.refusal.noOvertime');
}

export function forfeitBy(loser: Side, { forfeit }: Pick<Rules, 'forfeit'>): Result {
  const score = bySide((side) => (side === loser ? 0 : forfeit));
  return { score, decided: 'regulation', source: 'forfeit', matchId: null, playedAt: null };
}

export function outcomeFor({ score, decided }: Pick<Result, 'score' | 'decided'>, side: Side): Outcome {
  const winner = winnerOf(score);
  if (winner === null) return 'draw';
  if (decided === 'regulation') return winner === side ? 'win' : 'loss';
  return winner === side ? 'overtimeWin' : 'overtimeLoss';
}

export function winnerOf(score: BySide<number>): Side | null {
  if (score.home === score.away) return null;
  return score.home > score.away ? 'home' : 'away';
}
