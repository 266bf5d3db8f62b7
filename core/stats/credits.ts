import type { CombinationName } from '../combinations/book.ts';
import type { GoalPlay, Play } from '../match/record.ts';
import { type BySide, type BySlot, bySide, opponentOf, type Side, type Slot } from '../match/sides.ts';
import { chanceOf } from './expected-goals.ts';

/** A play as the history keeps it: a goal's clip is stored apart. */
export type StoredPlay = Exclude<Play, GoalPlay> | Omit<GoalPlay, 'clip'>;
export type LineUps<Who> = BySide<BySlot<Who>>;

/** A goal or a save, with the people behind the slots. */
export interface Shot {
  isGoal: boolean;
  seconds: number;
  side: Side;
  /** Null credits the team alone. */
  shooterId: number | null;
  assistIds: number[];
  goalieId: number;
  x: number;
  y: number;
  speed: number;
  ownGoal: boolean;
  oneTimer: boolean;
  combination: CombinationName | null;
  /** Its expected goals. */
  chance: number;
}

/** Each play, with who stood in the slots as it happened. The line-ups hold only until the next play. */
export function* playsOnIce(
  starters: LineUps<number>,
  plays: readonly StoredPlay[],
): Generator<[StoredPlay, LineUps<number>]> {
  const onIce = bySide((side) => ({ ...starters[side] }));
  for (const play of plays) {
    yield [play, onIce];
    if (play.kind === 'substitution') onIce[play.side][play.slot] = play.playerId;
  }
}

export function shotsOf(starters: LineUps<number>, plays: readonly StoredPlay[]): Shot[] {
  const shots: Shot[] = [];
  for (const [play, onIce] of playsOnIce(starters, plays)) {
    if (play.kind !== 'goal' && play.kind !== 'save') continue;
    const { seconds, side, slot, x, y, speed } = play;
    const isGoal = play.kind === 'goal';
    const playerIn = (place: Slot): number => onIce[side][place];
    const attempt = {
      side,
      x,
      y,
      speed,
      shooterId: slot && playerIn(slot),
      oneTimer: 'oneTimer' in play && !!play.oneTimer,
    };
    shots.push({
      ...attempt,
      chance: chanceOf(attempt),
      isGoal,
      combination: (isGoal && play.combination) || null,
      seconds,
      assistIds: isGoal ? play.assists.map(playerIn) : [],
      goalieId: onIce[opponentOf(side)].G,
      ownGoal: isGoal && play.ownGoal,
    });
  }
  return shots;
}

/** The winner's goal numbered one more than the loser's total. A draw has none. */
export function winningGoal<Goal extends { side: Side }>(
  goals: readonly Goal[],
  score: BySide<number>,
): Goal | undefined {
  const winner = score.home > score.away ? 'home' : 'away';
  return goals.filter(({ side }) => side === winner)[Math.min(score.home, score.away)];
}
