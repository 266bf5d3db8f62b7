import type { Figure } from '../physics/figure.ts';
import type { Rink } from '../rink.ts';
import { type BySide, opponentOf, type Side } from '../sides.ts';
import { stepsIn } from '../time.ts';

const NO_GOAL_AFTER_FACE_OFF = stepsIn(3);

/** A centre may not just win the draw and shoot: time must pass, and the puck must have been somewhere else. */
export class FaceOffWatch {
  private readonly rink: Rink;
  private readonly hasBeenAway: BySide<boolean> = { home: true, away: true };
  private goalsCountFrom = 0;
  private boardHitsAtDrop = 0;

  constructor(rink: Rink) {
    this.rink = rink;
  }

  puckDropped(): void {
    this.goalsCountFrom = this.rink.now + NO_GOAL_AFTER_FACE_OFF;
    this.boardHitsAtDrop = this.rink.table.boardHits;
    this.hasBeenAway.home = this.hasBeenAway.away = false;
  }

  /** The other centre's touch is part of the draw at first, and a goalie's is only a save. */
  touched({ side, slot }: Figure): void {
    if (slot !== 'C') this.hasBeenAway[side] = true;
    if (slot === 'C' ? this.rink.now >= this.goalsCountFrom : slot !== 'G') this.hasBeenAway[opponentOf(side)] = true;
  }

  /** Why a goal by this side would not count now. */
  objection(side: Side): 'goalTooEarly' | 'goalFromFaceOff' | null {
    if (this.rink.now < this.goalsCountFrom) return 'goalTooEarly';
    return this.hasBeenAway[side] || this.rink.table.boardHits > this.boardHitsAtDrop ? null : 'goalFromFaceOff';
  }
}
