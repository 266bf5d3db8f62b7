import { BLADE_REACH, type Point } from '../geometry.ts';
import { BLADE_MASS } from '../physics/contact-law.ts';
import { BLADE_TOUCH, BODY_TOUCH, FIGURE_REACH, type Figure, type Limits } from '../physics/figure.ts';
import { glide } from '../physics/forecast.ts';
import { ICE_FRICTION, Puck } from '../physics/puck.ts';
import type { Table } from '../physics/table.ts';
import { Bearing, Place } from '../physics/track.ts';
import { clamp, distance, FRACTION, FULL_TURN, length, shortTurn } from '../plane.ts';
import { STEP_SECONDS } from '../time.ts';
import { Curve } from './curve.ts';

/** The puck's change of speed for each unit of the blade's closing speed: one plus the restitution. */
const KICK = (2 * BLADE_MASS) / (1 + BLADE_MASS);
/** Plans stay this far inside the rod's limits, so that the rod can follow them exactly. */
const HEADROOM = 0.98;
/** How a blade's speed is shared out: one unit of slide costs as much as this many of spin at the blade. */
const SLIDE_COST = 3;
/** The puck needs this much free ice to leave by, in units. */
const ELBOW_ROOM = 30;
const FOLLOW_THROUGH_STRIDE = 0.008;
const FOLLOW_THROUGH_STRIDES = 10;
/** A blade that is drawn back is this many seconds from its touch. */
const DOWNSWING = 0.05;
/** However soft the stroke, the blade is drawn back this far, in radians. */
const LEAST_BACKSWING = 0.5;
/** The times that getting behind the puck may take, in steps. */
const BACKSWING_STEPS = [25, 40, 60, 90, 130];

/** A planned motion of one figure, which ends with its blade meeting the puck, or drawn back from it. */
export interface Swing {
  limits: Limits;
  slide: Curve;
  turn: Curve;
  /** Whole steps before the one in whose middle the blade meets the puck. */
  steps: number;
  /** Where in its slot the figure then is. */
  along: number;
}

const bearing = new Bearing();
const place = new Place();
const ahead = new Puck();
const slide = new Curve();
const turn = new Curve();

/** One touch that a figure might make: when, on what puck, and how the puck should leave. */
export class Touch {
  steps = 0;
  /** The puck as the blade meets it. */
  readonly puck = new Puck();
  outX = FRACTION;
  outY = FRACTION;
  /** The slide that the figure would like to have at the touch, as when it skates on with the puck. */
  glideSpeed = FRACTION;
  normalX = FRACTION;
  normalY = FRACTION;
  /** The blade's speed along the normal. Negative gives way, which is how a pass is trapped. */
  bladeSpeed = FRACTION;

  at(steps: number, table: Table): void {
    this.steps = steps;
    table.forecast.read(steps + 1, this.puck);
    this.puck.move(-STEP_SECONDS / 2);
  }

  /** Sends the puck at a point, or `off` radians to the left of it. */
  aim(target: Point, speed: number, off = 0): boolean {
    const x = target.x - this.puck.x;
    const y = target.y - this.puck.y;
    const scale = speed / (length(x, y) || 1);
    return this.send((x - y * off) * scale, (y + x * off) * scale);
  }

  /** The contact law, backwards. False if the puck already moves that way. */
  send(outX: number, outY: number): boolean {
    const { vx, vy } = this.puck;
    const change = length(outX - vx, outY - vy);
    this.outX = outX;
    this.outY = outY;
    this.normalX = (outX - vx) / change;
    this.normalY = (outY - vy) / change;
    this.bladeSpeed = vx * this.normalX + vy * this.normalY + change / KICK;
    return change > 20;
  }
}

/** The figure's pose and motion at a touch. */
class Stance extends Place {
  along = FRACTION;
  armX = FRACTION;
  armY = FRACTION;
  speed = FRACTION;
  spin = FRACTION;

  /** Stands behind (-1) or ahead of (1) the blade. False if the figure cannot make the touch from there. */
  take(figure: Figure, touch: Touch, end: number, limits: Limits): boolean {
    const { track } = figure;
    const { puck, normalX, normalY } = touch;
    const bladeX = puck.x - normalX * BLADE_TOUCH;
    const bladeY = puck.y - normalY * BLADE_TOUCH;
    if (track.bear(bladeX, bladeY, bearing) > BLADE_REACH) return false;
    this.along = bearing.along + end * Math.sqrt(BLADE_REACH ** 2 - bearing.across ** 2);
    // Exact at once in a straight slot; a bend takes a round or two of Newton's method.
    for (let round = 0; ; round++) {
      if (!(this.along >= 0 && this.along <= track.length) || round === 4) return false;
      track.locate(this.along, this);
      this.armX = (bladeX - this.x) / BLADE_REACH;
      this.armY = (bladeY - this.y) / BLADE_REACH;
      const excess = (length(this.armX, this.armY) - 1) * BLADE_REACH;
      if (Math.abs(excess) < 0.05) break;
      this.along += excess / (this.armX * this.tangentX + this.armY * this.tangentY);
    }
    if (length(puck.x - this.x, puck.y - this.y) < BODY_TOUCH + 0.3) return false;

    const bySlide = this.tangentX * normalX + this.tangentY * normalY;
    const bySpin = this.armX * normalY - this.armY * normalX;
    const wanted = touch.bladeSpeed - touch.glideSpeed * bySlide;
    const spin = (wanted * bySpin) / (bySpin ** 2 + (bySlide / SLIDE_COST) ** 2) / BLADE_REACH;
    this.spin = clamp(spin, -limits.topSpin * HEADROOM, limits.topSpin * HEADROOM);
    const rest = wanted - this.spin * BLADE_REACH * bySpin;
    this.speed = touch.glideSpeed + (Math.abs(rest) < 1e-6 ? 0 : rest / bySlide);
    return Math.abs(this.speed) <= limits.topSpeed * HEADROOM;
  }
}

const stance = new Stance();

/** Whether a pose behind (-1) or ahead of (1) the blade makes this touch, however long it would take to get there. */
export function hasStance(figure: Figure, touch: Touch, end: number): boolean {
  return stance.take(figure, touch, end, figure);
}

/** A way for the figure to make exactly this touch, and no other before or just after it. */
export function findSwing(figure: Figure, touch: Touch, table: Table, limits: Limits = figure): Swing | null {
  const seconds = (touch.steps + 0.5) * STEP_SECONDS;
  for (let end = -1; end <= 1; end += 2) {
    if (!stance.take(figure, touch, end, limits)) continue;
    if (!joinsSlide(figure, stance.along, stance.speed, seconds, limits)) continue;
    const angle = Math.atan2(stance.armY, stance.armX);
    if (isWalledIn(figure, touch, table)) return null;
    if (!followsThrough(figure, touch, angle, limits)) continue;
    if (joinsTurn(figure, angle, stance.spin, touch.steps, table, limits))
      return joined(touch.steps, stance.along, limits);
  }
  return null;
}

/** A way to get behind the puck without touching it, in `leastSteps` or more, and stand drawn back for this touch. */
export function findBackswing(figure: Figure, touch: Touch, table: Table, leastSteps: number): Swing | null {
  const limits = figure.wrist;
  const nearerEnd = figure.along < figure.track.nearest(touch.puck) ? -1 : 1;
  for (const end of [nearerEnd, -nearerEnd]) {
    if (!stance.take(figure, touch, end, limits)) continue;
    const angle = Math.atan2(stance.armY, stance.armX);
    if (!followsThrough(figure, touch, angle, limits)) continue;
    const runUp = (stance.speed * DOWNSWING) / 2;
    const along = clamp(stance.along - runUp, 1, figure.track.length - 1);
    const backswing = Math.max(LEAST_BACKSWING, (Math.abs(stance.spin) * DOWNSWING) / 2);
    const drawnBack = angle - (stance.spin < 0 ? -backswing : backswing);
    if (gapTo(touch.puck, figure, along, drawnBack) < 1) continue;
    for (const least of BACKSWING_STEPS) {
      const steps = Math.max(least, leastSteps);
      if (!joinsSlide(figure, along, 0, (steps + 0.5) * STEP_SECONDS, limits)) continue;
      if (joinsTurn(figure, drawnBack, 0, steps, table, limits)) return joined(steps, along, limits);
    }
  }
  return null;
}

function joined(steps: number, along: number, limits: Limits): Swing {
  return { slide: slide.clone(), turn: turn.clone(), steps, along, limits };
}

function joinsSlide(figure: Figure, along: number, speed: number, seconds: number, limits: Limits): boolean {
  slide.join(figure.along, figure.speed, along, speed, seconds);
  return slide.keepsTo(limits.topSpeed, limits.acceleration * HEADROOM) && slide.staysWithin(0, figure.track.length);
}

/** By the short way round or the long, whichever misses the puck. The slide is joined first. */
function joinsTurn(figure: Figure, angle: number, spin: number, steps: number, table: Table, limits: Limits): boolean {
  const shortWay = shortTurn(angle - figure.angle);
  for (let laps = 0; laps <= 1; laps++) {
    const end = figure.angle + shortWay - laps * FULL_TURN * Math.sign(shortWay);
    turn.join(figure.angle, figure.spin, end, spin, (steps + 0.5) * STEP_SECONDS);
    if (turn.keepsTo(limits.topSpin, limits.spinAcceleration * HEADROOM) && windsUpClear(figure, steps, table))
      return true;
  }
  return false;
}

function windsUpClear(figure: Figure, steps: number, table: Table): boolean {
  const quickening = ICE_FRICTION + slide.hardestAcceleration + BLADE_REACH * turn.hardestAcceleration;
  // From the end, where a fault is likeliest, in strides too short for the gap to close in.
  for (let step = steps; step > 0; ) {
    const seconds = step * STEP_SECONDS;
    table.forecast.read(step, ahead);
    const gap = gapTo(ahead, figure, slide.at(seconds), turn.at(seconds));
    if (gap < 0) return false;
    const closing = ahead.speed + Math.abs(slide.rateAt(seconds)) + BLADE_REACH * Math.abs(turn.rateAt(seconds));
    const safe = (Math.sqrt(closing ** 2 + 2 * quickening * gap) - closing) / quickening;
    step -= clamp(Math.floor(safe / STEP_SECONDS), 1, 20);
  }
  return true;
}

/** Whether another figure stands so close that the puck would only be jammed against it. */
function isWalledIn(figure: Figure, { puck, outX, outY }: Touch, table: Table): boolean {
  const speed = length(outX, outY);
  if (speed === 0) return false;
  for (const other of table.figures) {
    if (other === figure || distance(other, puck) > FIGURE_REACH + ELBOW_ROOM) continue;
    for (let way = ELBOW_ROOM / 3; way <= ELBOW_ROOM; way += ELBOW_ROOM / 3) {
      ahead.set(puck.x + (outX * way) / speed, puck.y + (outY * way) / speed, 0, 0);
      if (gapTo(ahead, other, other.along, other.angle) < 0) return true;
    }
  }
  return false;
}

function followsThrough(figure: Figure, touch: Touch, angle: number, limits: Limits): boolean {
  ahead.set(touch.puck.x, touch.puck.y, touch.outX, touch.outY);
  for (let stride = 1; stride <= FOLLOW_THROUGH_STRIDES; stride++) {
    const seconds = stride * FOLLOW_THROUGH_STRIDE;
    glide(ahead, FOLLOW_THROUGH_STRIDE);
    const along = stance.along + brakingWay(stance.speed, limits.acceleration, seconds);
    const gap = gapTo(ahead, figure, along, angle + brakingWay(stance.spin, limits.spinAcceleration, seconds));
    if (gap < 0) return false;
    if (gap > BLADE_REACH) break;
  }
  return true;
}

function brakingWay(speed: number, deceleration: number, seconds: number): number {
  const braking = Math.min(seconds, Math.abs(speed) / deceleration);
  return speed * braking - (Math.sign(speed) * deceleration * braking * braking) / 2;
}

function gapTo(puck: Puck, { track }: Figure, along: number, angle: number): number {
  track.locate(clamp(along, 0, track.length), place);
  const x = puck.x - place.x;
  const y = puck.y - place.y;
  const toBlade = length(x - BLADE_REACH * Math.cos(angle), y - BLADE_REACH * Math.sin(angle));
  return Math.min(length(x, y) - BODY_TOUCH, toBlade - BLADE_TOUCH);
}
