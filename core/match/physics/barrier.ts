// The exact shapes of everything that stands still. Each answers for itself alone.
import { CORNER_RADIUS, POST_RADIUS, type Point, PUCK_RADIUS } from '../geometry.ts';
import { FRACTION, length } from '../plane.ts';
import { type Contact, POST_MASS, timeToTouch } from './contact-law.ts';
import type { Puck } from './puck.ts';

/** Rounding is forgiven by this much, in units, so that no seam lets the puck out. */
const HAIR = 1e-6;
/** Deep enough that a puck put down beside the ice is found in the boards, and moved in. */
const BOARDS_THICKNESS = 400;
/** Between centres at a touch: the netting is as thick as a post. */
export const CAGE_CLEARANCE = PUCK_RADIUS + POST_RADIUS;
export const CORNER_LIMIT = CORNER_RADIUS - PUCK_RADIUS;

/** The next barrier in the puck's way. */
export class Bounce implements Contact {
  surface: 'boards' | 'post' | 'net' = 'boards';
  seconds = FRACTION;
  normalX = FRACTION;
  normalY = FRACTION;
  mass = POST_MASS;
  vx = 0;
  vy = 0;

  offer(surface: Bounce['surface'], seconds: number, normalX: number, normalY: number): void {
    if (seconds >= this.seconds) return;
    this.surface = surface;
    this.seconds = Math.max(0, seconds);
    this.normalX = normalX;
    this.normalY = normalY;
  }
}

export interface Barrier {
  readonly surface: Bounce['surface'];
  /** The corners of a convex polygon that covers it. */
  outline(): Point[];
  /** Offers `bounce` the instant at which the puck would meet it. */
  meet(puck: Puck, bounce: Bounce): void;
  /** Moves a puck that is sunk in it straight out, and says whether it had to. */
  expel(puck: Point): boolean;
}

/** A straight piece of the boards, which has one face, or of the netting, which has two. */
export class Straight implements Barrier {
  readonly surface: 'boards' | 'net';
  private readonly middle: Point;
  /** A unit vector across it. The boards' points to the ice. */
  private readonly normal: Point;
  private readonly halfLength: number;
  private readonly clearance: number;

  constructor(surface: Straight['surface'], middle: Point, normal: Point, halfLength: number) {
    this.surface = surface;
    this.middle = middle;
    this.normal = normal;
    this.halfLength = halfLength + HAIR;
    this.clearance = surface === 'net' ? CAGE_CLEARANCE : PUCK_RADIUS;
  }

  outline(): Point[] {
    const { middle, normal, halfLength } = this;
    const faces = this.surface === 'net' ? [-POST_RADIUS, POST_RADIUS] : [-BOARDS_THICKNESS, 0];
    return faces.flatMap((out) =>
      [-halfLength, halfLength].map((along) => ({
        x: middle.x + normal.x * out - normal.y * along,
        y: middle.y + normal.y * out + normal.x * along,
      })),
    );
  }

  meet({ x, y, vx, vy }: Puck, bounce: Bounce): void {
    const { normal } = this;
    const across = this.across(x, y);
    const face = this.faceAt(across);
    const closing = -face * (vx * normal.x + vy * normal.y);
    if (closing <= 0) return;
    const seconds = Math.max(0, face * across - this.clearance) / closing;
    if (seconds >= bounce.seconds || !this.spans(x + vx * seconds, y + vy * seconds)) return;
    bounce.offer(this.surface, seconds, face * normal.x, face * normal.y);
  }

  expel(puck: Point): boolean {
    const across = this.across(puck.x, puck.y);
    const face = this.faceAt(across);
    const depth = this.clearance - face * across;
    if (depth <= HAIR || !this.spans(puck.x, puck.y)) return false;
    puck.x += face * this.normal.x * depth;
    puck.y += face * this.normal.y * depth;
    return true;
  }

  private across(x: number, y: number): number {
    return (x - this.middle.x) * this.normal.x + (y - this.middle.y) * this.normal.y;
  }

  private spans(x: number, y: number): boolean {
    return Math.abs((y - this.middle.y) * this.normal.x - (x - this.middle.x) * this.normal.y) <= this.halfLength;
  }

  private faceAt(across: number): number {
    return across < 0 && this.surface === 'net' ? -1 : 1;
  }
}

/** A quarter circle of the boards, which bulges away from centre ice. */
export class Corner implements Barrier {
  readonly surface = 'boards';
  private readonly centre: Point;

  constructor(centre: Point) {
    this.centre = centre;
  }

  outline(): Point[] {
    const { x, y } = this.centre;
    const far = CORNER_RADIUS + BOARDS_THICKNESS;
    const at = (outX: number, outY: number): Point => ({ x: x + Math.sign(x) * outX, y: y + Math.sign(y) * outY });
    return [at(0, CORNER_RADIUS), at(0, far), at(far, far), at(far, 0), at(CORNER_RADIUS, 0)];
  }

  meet({ x, y, vx, vy }: Puck, bounce: Bounce): void {
    const outX = x - this.centre.x;
    const outY = y - this.centre.y;
    const squared = vx * vx + vy * vy;
    if (squared === 0) return;
    const leaving = outX * vx + outY * vy;
    const room = leaving * leaving - squared * (outX * outX + outY * outY - CORNER_LIMIT * CORNER_LIMIT);
    const seconds = (Math.sqrt(Math.max(0, room)) - leaving) / squared;
    const atX = outX + vx * seconds;
    const atY = outY + vy * seconds;
    if (seconds >= bounce.seconds || !this.spans(atX, atY) || atX * vx + atY * vy <= 0) return;
    bounce.offer('boards', seconds, -atX / length(atX, atY), -atY / length(atX, atY));
  }

  expel(puck: Point): boolean {
    const outX = puck.x - this.centre.x;
    const outY = puck.y - this.centre.y;
    if (!this.spans(outX, outY) || length(outX, outY) <= CORNER_LIMIT + HAIR) return false;
    placeAt(puck, this.centre, CORNER_LIMIT);
    return true;
  }

  private spans(outX: number, outY: number): boolean {
    return outX * Math.sign(this.centre.x) >= -HAIR && outY * Math.sign(this.centre.y) >= -HAIR;
  }
}

/** A post, or a back corner of the netting. */
export class Upright implements Barrier {
  readonly surface: 'post' | 'net';
  private readonly centre: Point;

  constructor(surface: Upright['surface'], centre: Point) {
    this.surface = surface;
    this.centre = centre;
  }

  outline(): Point[] {
    const sides = [-POST_RADIUS, POST_RADIUS];
    return sides.flatMap((x) => sides.map((y) => ({ x: this.centre.x + x, y: this.centre.y + y })));
  }

  meet({ x, y, vx, vy }: Puck, bounce: Bounce): void {
    const seconds = timeToTouch(x - this.centre.x, y - this.centre.y, vx, vy, CAGE_CLEARANCE);
    if (seconds >= bounce.seconds) return;
    const atX = x - this.centre.x + vx * seconds;
    const atY = y - this.centre.y + vy * seconds;
    bounce.offer(this.surface, seconds, atX / length(atX, atY), atY / length(atX, atY));
  }

  expel(puck: Point): boolean {
    if (length(puck.x - this.centre.x, puck.y - this.centre.y) >= CAGE_CLEARANCE - HAIR) return false;
    placeAt(puck, this.centre, CAGE_CLEARANCE);
    return true;
  }
}

/** Moves the puck along the line from a centre, until it is so far from it. */
function placeAt(puck: Point, centre: Point, units: number): void {
  const apart = length(puck.x - centre.x, puck.y - centre.y);
  puck.x = centre.x + units * (apart > 0 ? (puck.x - centre.x) / apart : 1);
  puck.y = centre.y + units * (apart > 0 ? (puck.y - centre.y) / apart : 0);
}
