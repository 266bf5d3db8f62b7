import { z } from 'zod';
import { type BySide, bySide, opponentOf, SIDES, type Side } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { idSchema } from '../teams/team.ts';
import { allowsDraws, type Outcome, type Rules } from './rules.ts';
import { DECISIONS, type Stage } from './stage.ts';
import type { Result } from './tournament.ts';

export const MAX_GOALS = 99;
const FORFEIT_GOALS = 5;

const goalSchema = z.object({ side: z.enum(SIDES), scorerId: idSchema, assistIds: z.array(idSchema).max(2) });
export type EnteredGoal = z.infer<typeof goalSchema>;

export const enteredResultSchema = z.object({
  score: z.object({ home: z.int(), away: z.int() }),
  decided: z.enum(DECISIONS),
  goals: z
    .array(goalSchema)
    .max(2 * MAX_GOALS)
    .optional(),
});
export type EnteredResult = z.infer<typeof enteredResultSchema>;

export function needsWinner(rules: Pick<Rules, 'book'>, stage: Stage): boolean {
  return stage !== 'group' || !allowsDraws(rules);
}

/** Refuses a result that no game under these rules can have. */
export function checkResult(rules: Pick<Rules, 'book'>, stage: Stage, result: EnteredResult): void {
  const { score, decided, goals = [] } = result;
  if (SIDES.some((side) => !Number.isInteger(score[side]) || score[side] < 0 || score[side] > MAX_GOALS))
    throw new Refusal('desk.refusal.goalsOutOfRange', { max: MAX_GOALS });
  const margin = Math.abs(score.home - score.away);
  if (needsWinner(rules, stage)) {
    if (margin === 0) throw new Refusal(stage === 'group' ? 'desk.refusal.noDraws' : 'desk.refusal.noPlayoffDraws');
    if (decided !== 'regulation' && margin > 1) throw new Refusal(`desk.refusal.margin.${decided}`, { margin });
  } else if (decided !== 'regulation') throw new Refusal('desk.refusal.noOvertime');
  for (const side of SIDES) {
    const scorers = goals.filter((goal) => goal.side === side).length;
    if (scorers > score[side]) throw new Refusal('desk.refusal.tooManyScorers', { scorers, goals: score[side] });
    if (scorers > creditableGoals(result, side)) throw new Refusal('desk.refusal.shootoutScorer');
  }
  if (goals.some(({ scorerId, assistIds }) => new Set([scorerId, ...assistIds]).size <= assistIds.length))
    throw new Refusal('desk.refusal.creditedTwice');
}

/** The goal that a shoot-out adds is nobody's. */
export function creditableGoals({ score, decided }: EnteredResult, side: Side): number {
  return score[side] - Number(decided === 'shootout' && score[side] > score[opponentOf(side)]);
}

export function forfeitBy(loser: Side): Result {
  const score = bySide((side) => (side === loser ? 0 : FORFEIT_GOALS));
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
