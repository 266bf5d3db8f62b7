import type { RodMove } from '../controls.ts';
import type { Figure } from '../physics/figure.ts';
import { clamp, FULL_TURN } from '../plane.ts';
import { STEP_SECONDS } from '../time.ts';
import { EASY_SPIN } from './rod.ts';

/** A mouse or a finger moves once a frame. The rod makes up each move over this many seconds, and so moves evenly. */
const LAG = 0.02;
/** Fingers roll a rod this many radians in one flick. A stick that is held on then turns it slowly. */
const FLICK = FULL_TURN;
/** Less than this many units or radians is as good as there. */
const NOTHING = 1e-3;

/** One hand on one rod under Rods. The figure does what the hand does, with no help. */
export class Handle {
  /** The hand has moved this rod, which from then on stands where it is put. */
  hasMoved = false;
  private held: Figure;
  private owedWay = 0;
  private owedTurn = 0;
  private flickWay = 0;
  private flickLeft = FLICK;

  constructor(figure: Figure) {
    this.held = figure;
  }

  get figure(): Figure {
    return this.held;
  }

  /** What was left of a movement is not passed on to the next rod. */
  take(figure: Figure): void {
    if (figure === this.held) return;
    this.held = figure;
    this.letGo();
  }

  letGo(): void {
    this.owedWay = this.owedTurn = this.flickLeft = 0;
    this.hasMoved = false;
  }

  feel({ slide, spin, push, turn }: RodMove): void {
    const { along, track } = this.held;
    this.hasMoved ||= slide !== 0 || spin !== 0 || push !== 0 || turn !== 0;
    this.owedWay = clamp(along + this.owedWay + push, 0, track.length) - along;
    this.owedTurn = clamp(this.owedTurn + turn, -FLICK, FLICK);
    const flickWay = Math.abs(spin * this.held.wrist.topSpin) > EASY_SPIN ? Math.sign(spin) : 0;
    if (flickWay !== this.flickWay) this.flickLeft = FLICK;
    this.flickWay = flickWay;
  }

  /** One step. */
  drive({ slide, spin }: RodMove): void {
    const figure = this.held;
    const { wrist, along, angle } = figure;
    const mostSpin = this.flickLeft > 0 ? wrist.topSpin : EASY_SPIN;
    const stickSpin = clamp(spin * wrist.topSpin, -mostSpin, mostSpin);
    figure.drive(slide * figure.topSpeed + this.owedWay / LAG, stickSpin + this.owedTurn / LAG, wrist);
    this.owedWay = paidOff(this.owedWay, figure.along - along);
    this.owedTurn = paidOff(this.owedTurn, figure.angle - angle);
    if (this.flickWay !== 0) this.flickLeft -= Math.abs(stickSpin) * STEP_SECONDS;
  }
}

function paidOff(owed: number, moved: number): number {
  const left = owed - moved;
  return left * owed > 0 && Math.abs(left) > NOTHING ? left : 0;
}
