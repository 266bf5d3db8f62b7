import { BLADE_REACH, type Point } from '../geometry.ts';
import { BODY_TOUCH, FIGURE_REACH, type Figure, type Limits } from '../physics/figure.ts';
import { Place } from '../physics/track.ts';
import { clamp, distance, FRACTION, FULL_TURN, length, shortTurn } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { stepsIn } from '../time.ts';
import { HELD } from './aim.ts';

/** Under a held key, or coming back to rest, in radians a second. */
export const EASY_SPIN = 9;
/** A figure stops this far short of a puck that it is not meant to hit, in units along its slot. */
const STOP_SHORT = FIGURE_REACH + 4;
const STOP_SHORT_OF_WIDE = BLADE_REACH + 10;

/** How far, and for how long, a figure gives way after jamming the puck. */
const BACK_OFF = 25;
const BACK_OFF_STEPS = stepsIn(0.3);

/** Help with a figure comes back this long after the player last turned it by hand. */
const BY_HAND = stepsIn(0.8);

const place = new Place();

/** What a side wants of one figure between swings. */
export class Rod {
  readonly figure: Figure;
  /** Where in its slot it is heading. */
  station = FRACTION;
  /** The angle that it is turning to. */
  facing = FRACTION;
  /** Until this step the player turns it by hand, and gets no help with it. */
  byHandUntil = 0;
  /** The last step in which a finger was on it. */
  grippedAt = -1;
  /** Until this step it slides to `retreat`, to let go of a puck that it was leaning on. */
  backsOffUntil = 0;
  retreat = FRACTION;

  constructor(figure: Figure) {
    this.figure = figure;
  }

  stay(): void {
    this.station = this.figure.along;
    this.facing = this.figure.angle;
  }

  takeByHand(now: number): void {
    if (now >= this.byHandUntil) this.stay();
    this.byHandUntil = now + BY_HAND;
  }

  backOff({ now, table }: Rink): void {
    const { figure } = this;
    if (now < this.backsOffUntil) return;
    const toPuck = figure.track.nearest(table.puck) - figure.along;
    const toBlade = BLADE_REACH * (Math.cos(figure.angle) * figure.tangentX + Math.sin(figure.angle) * figure.tangentY);
    // Away from the part that touches, which may be a blade hooked round the puck's far side.
    const isBody = distance(figure, table.puck) < BODY_TOUCH + 1;
    const away = toPuck > (isBody ? 0 : toBlade) ? -BACK_OFF : BACK_OFF;
    this.retreat = clamp(figure.along + away, 0, figure.track.length);
    this.facing = figure.angle;
    this.backsOffUntil = now + BACK_OFF_STEPS;
  }

  /** Turns on by so many radians. No more than a turn is owed, so that the figure stops when the hand does. */
  turn(radians: number): void {
    this.facing = clamp(this.facing + radians, this.figure.angle - FULL_TURN, this.figure.angle + FULL_TURN);
  }

  /** Turns to an angle by the short way. */
  face(angle: number): void {
    this.facing = this.figure.angle + shortTurn(angle - this.figure.angle);
  }

  /** Cuts `along` short, so that sliding there does not run the figure into a puck that lies at `rest`. */
  shortOf(along: number, rest: Point): number {
    const { figure } = this;
    const gap = figure.track.gap(rest);
    if (gap > FIGURE_REACH) return along;
    const puckAlong = figure.track.nearest(rest);
    const room = gap > BODY_TOUCH ? STOP_SHORT_OF_WIDE : STOP_SHORT;
    if (figure.along < puckAlong) return Math.min(along, Math.max(figure.along, puckAlong - room));
    return Math.max(along, Math.min(figure.along, puckAlong + room));
  }

  /** How hard a direction on the table pushes the figure along its slot, from -1 to 1. */
  pushFrom(moveX: number, moveY: number): number {
    const held = Math.min(1, length(moveX, moveY));
    if (held === 0) return 0;
    const { figure } = this;
    const along = (moveX * figure.tangentX + moveY * figure.tangentY) / length(moveX, moveY);
    if (Math.abs(along) > HELD) return Math.sign(along) * held;
    // Where the slot runs across the held direction, as behind the goal, up the ice still means onwards.
    figure.track.locate(0, place);
    return Math.abs(moveX * place.tangentX) > HELD ? Math.sign(moveX * place.tangentX) * held : 0;
  }

  /** One step towards the station and the facing. */
  settle(topSpeed: number, topSpin: number, limits: Limits = this.figure): void {
    const { figure } = this;
    if (figure.isStill && Math.abs(this.station - figure.along) < 1 && Math.abs(this.facing - figure.angle) < 0.01)
      return;
    const speed = clamp(figure.speedTowards(this.station), -topSpeed, topSpeed);
    figure.drive(speed, clamp(figure.spinTowards(this.facing), -topSpin, topSpin), limits);
  }
}
