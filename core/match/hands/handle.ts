import type { RodMove } from '../controls.ts';
import type { Figure } from '../physics/figure.ts';
import { clamp, FULL_TURN } from '../plane.ts';
import { STEP_SECONDS } from '../time.ts';
import { Movement } from './movement.ts';
import { EASY_SPIN } from './rod.ts';

/** Fingers roll a rod this many radians in one flick. A stick that is held on then turns it slowly. */
const FLICK = FULL_TURN;

/** One hand on one rod under Rods. The figure does what the hand does, with no help. */
export class Handle {
  /** The hand has moved this rod, which from then on stands where it is put. */
  hasMoved = false;
  private held: Figure;
  private readonly way = new Movement();
  private readonly turn = new Movement();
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
    this.way.cancel();
    this.turn.cancel();
    this.flickLeft = 0;
    this.hasMoved = false;
  }

  feel({ slide, spin, push, turn }: RodMove): void {
    const { along, track } = this.held;
    this.hasMoved ||= slide !== 0 || spin !== 0 || push !== 0 || turn !== 0;
    this.way.add(push, -along, track.length - along);
    this.turn.add(turn, -FLICK, FLICK);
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
    const speed = slide * figure.topSpeed + this.way.pace(wrist.acceleration);
    figure.drive(speed, stickSpin + this.turn.pace(wrist.spinAcceleration), wrist);
    this.way.made(figure.along - along);
    this.turn.made(figure.angle - angle);
    if (this.flickWay !== 0) this.flickLeft -= Math.abs(stickSpin) * STEP_SECONDS;
  }
}
