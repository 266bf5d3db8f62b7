import { GOAL_LINE_X } from '../geometry.ts';
import { length } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { type BySide, type BySlot, opponentOf, type Side } from '../sides.ts';
import { STEPS_PER_TICK, stepsIn } from '../time.ts';

const WARNING = stepsIn(8);
const LIMIT = stepsIn(11);
/** How fast the count runs while each figure has the puck. The forwards may be making a chance. */
const PACE: BySlot<number> = { G: 1, LD: 1, RD: 1, C: 0.5, LW: 0.5, RW: 0.5 };
/** A puck that comes this near the middle of the goal mouth was an attempt to score, in units. */
const ATTEMPT = 130;

/** Times a side that keeps the puck with no attempt to score. A side that is behind only wastes its own time. */
export class PassiveWatch {
  private keepers: Side | null = null;
  private count = 0;

  restart(): void {
    this.count = 0;
  }

  /** Once a tick. */
  check({ table: { puck }, toucher }: Rink, score: BySide<number>): 'passiveWarning' | 'passivePlay' | null {
    if (!toucher) return null;
    const { side } = toucher;
    const toGoal = length(puck.x - (side === 'home' ? GOAL_LINE_X : -GOAL_LINE_X), puck.y);
    if (side !== this.keepers || toGoal < ATTEMPT || score[side] < score[opponentOf(side)]) this.restart();
    this.keepers = side;
    const before = this.count;
    this.count += PACE[toucher.slot] * STEPS_PER_TICK;
    if (this.count >= LIMIT) return 'passivePlay';
    return before < WARNING && this.count >= WARNING ? 'passiveWarning' : null;
  }
}
