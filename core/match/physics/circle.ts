import { BLADE_RADIUS, BLADE_REACH, BODY_RADIUS, PUCK_RADIUS } from '../geometry.ts';
import { FRACTION, length } from '../plane.ts';
import { STEP_SECONDS } from '../time.ts';
import { BLADE_MASS, BODY_MASS, type Contact, timeToTouch } from './contact-law.ts';
import type { Figure } from './figure.ts';
import type { Puck } from './puck.ts';

/** A puck found inside a circle is moved this far clear of it, in units. */
const CLEARANCE = 0.1;
/** A chord misses a blade's arc by at most this in a step, in units. */
const ARC_BULGE = 0.06;
const REFINEMENTS = 4;

/** A figure's body or blade, as a true circle that moves through the step just driven. */
export class Circle implements Contact {
  readonly figure: Figure;
  readonly part: 'body' | 'blade';
  readonly radius: number;
  readonly mass: number;
  /** From the figure's axis to the circle's centre. */
  readonly arm: number;
  x = FRACTION;
  y = FRACTION;
  vx = FRACTION;
  vy = FRACTION;
  normalX = FRACTION;
  normalY = FRACTION;
  // The arm at the angle last asked for, which a step asks for again and again.
  private angle = Infinity;
  private armX = FRACTION;
  private armY = FRACTION;

  constructor(figure: Figure, part: Circle['part']) {
    this.figure = figure;
    this.part = part;
    this.radius = part === 'blade' ? BLADE_RADIUS : BODY_RADIUS;
    this.mass = part === 'blade' ? BLADE_MASS : BODY_MASS;
    this.arm = part === 'blade' ? BLADE_REACH : 0;
  }

  /** Sets the place and velocity to those at `seconds` into the step. */
  seek(seconds: number): void {
    const { figure, arm } = this;
    this.vx = (figure.x - figure.fromX) / STEP_SECONDS;
    this.vy = (figure.y - figure.fromY) / STEP_SECONDS;
    this.x = figure.fromX + this.vx * seconds;
    this.y = figure.fromY + this.vy * seconds;
    if (arm === 0) return;
    const angle = figure.fromAngle + figure.spin * seconds;
    if (angle !== this.angle) {
      this.angle = angle;
      this.armX = arm * Math.cos(angle);
      this.armY = arm * Math.sin(angle);
    }
    this.x += this.armX;
    this.y += this.armY;
    this.vx -= this.armY * figure.spin;
    this.vy += this.armX * figure.spin;
  }

  /** Seconds from `now` in the step until the puck touches this circle, or Infinity if it does not in this step. */
  timeToTouch(puck: Puck, now: number): number {
    const touch = this.radius + PUCK_RADIUS;
    const left = STEP_SECONDS - now;
    let seconds = 0;
    // A blade follows an arc: each round solves along the tangent at the last answer, which is Newton's method.
    for (let round = 0; round < REFINEMENTS; round++) {
      this.seek(now + seconds);
      const x = puck.x - this.x + this.vx * seconds;
      const y = puck.y - this.y + this.vy * seconds;
      const next = timeToTouch(x, y, puck.vx - this.vx, puck.vy - this.vy, touch);
      if (next > left + (round === 0 ? ARC_BULGE * STEP_SECONDS : 0)) return Infinity;
      if (this.arm === 0 || Math.abs(next - seconds) < 1e-7) return next;
      seconds = next;
    }
    return seconds;
  }

  /** Sets the normal towards the puck, and gives the gap between the two: negative for an overlap. */
  face(puck: Puck): number {
    const apart = length(puck.x - this.x, puck.y - this.y);
    this.normalX = apart > 0 ? (puck.x - this.x) / apart : 1;
    this.normalY = apart > 0 ? (puck.y - this.y) / apart : 0;
    return apart - this.radius - PUCK_RADIUS;
  }

  /** Moves a puck that ends the step inside this circle out along the line of centres, and says whether it had to. */
  expel(puck: Puck): boolean {
    this.seek(STEP_SECONDS);
    const gap = this.face(puck);
    if (gap > -1e-6) return false;
    puck.x += this.normalX * (CLEARANCE - gap);
    puck.y += this.normalY * (CLEARANCE - gap);
    return true;
  }
}
