import { z } from 'zod';
import { type BySide, bySide, opponentOf, SIDES, type Side } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { idSchema, type Player } from '../teams/team.ts';
import type { Decided } from '../tournament/stage.ts';
import { winningGoal } from './credits.ts';
import type { Line } from './line.ts';
import { COUNT_NAMES, type Count } from './statistics.ts';

/** A goal as an organiser lists it. Each side's goals go in the order scored; a null scorer is one nobody noted. */
export const typedGoalSchema = z.object({
  side: z.enum(SIDES),
  scorerId: idSchema.nullable(),
  assistIds: z.array(idSchema).max(2),
});
export type TypedGoal = z.infer<typeof typedGoalSchema>;

type Listed = Pick<Player, 'name' | 'number' | 'position'>;

/** The score without the goal that a shoot-out adds, which is nobody's. */
export function goalsOnIce(score: BySide<number>, decided: Decided): BySide<number> {
  return bySide((side) => score[side] - (decided === 'shootout' && score[side] > score[opponentOf(side)] ? 1 : 0));
}

/** A line for each player that the goals name. Nothing is known of the others, not even that they played. */
export function typedBoxScore(
  goals: readonly TypedGoal[],
  score: BySide<number>,
  playerOf: (playerId: number) => Listed,
): Line[] {
  const listed = bySide((side) => goals.filter((goal) => goal.side === side).length);
  const lines = new Map<number, Line>();
  const lineOf = (side: Side, playerId: number): Line => {
    // With goals missing from the winner's list, nobody can tell which one won the game.
    const mayHaveWon = score[side] > score[opponentOf(side)] && listed[side] < score[side];
    const line = lines.get(playerId) ?? namedLine(playerId, playerOf(playerId), side, mayHaveWon ? null : 0);
    if (line.side !== side) throw new Refusal('stats.error.bothSides', { player: line.name });
    lines.set(playerId, line);
    return line;
  };
  const winner = winningGoal(goals, score);
  for (const goal of goals) {
    const { side, scorerId, assistIds } = goal;
    if (listed[side] > score[side])
      throw new Refusal('stats.error.tooManyGoals', { listed: listed[side], scored: score[side] });
    const twice = assistIds.find((id, index) => id === scorerId || assistIds.indexOf(id) < index);
    if (twice !== undefined) throw new Refusal('stats.error.namedTwice', { player: playerOf(twice).name });
    for (const [index, id] of assistIds.entries())
      lineOf(side, id)[index === 0 ? 'firstAssists' : 'secondAssists'] += 1;
    if (scorerId === null) continue;
    const scorer = lineOf(side, scorerId);
    scorer.goals += 1;
    if (goal === winner && scorer.gameWinningGoals !== null) scorer.gameWinningGoals = 1;
  }
  return [...lines.values()];
}

const UNKNOWN = Object.fromEntries(COUNT_NAMES.map((count) => [count, null])) as Record<Count, null>;

function namedLine(playerId: number, { name, number, position }: Listed, side: Side, gameWinningGoals: 0 | null): Line {
  return {
    playerId,
    name,
    number,
    position,
    role: position === 'G' ? 'goalie' : 'skater',
    side,
    ...UNKNOWN,
    goals: 0,
    firstAssists: 0,
    secondAssists: 0,
    gameWinningGoals,
  };
}
