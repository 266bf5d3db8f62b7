import type { Puck } from './puck.ts';

// Masses are in pucks. The restitution is (mass - 1) / (mass + 1), so they are the tuning.

/** Restitution 1/3: soft enough to trap a pass. */
export const BLADE_MASS = 2;
/** Restitution 1/2. */
export const BODY_MASS = 3;
/** Restitution 0.8: it rings. */
export const POST_MASS = 9;

/** The share of the circle's new velocity that the puck leaves with. */
const CARRY_OVER = 0.001;

/** A circle at the instant that the puck touches it. */
export interface Contact {
  mass: number;
  /** The line of centres, as a unit vector from the circle to the puck. */
  normalX: number;
  normalY: number;
  /** The circle's velocity. A blade's includes the figure's spin. */
  vx: number;
  vy: number;
}

/** An elastic collision along the line of centres. Only the puck changes: a figure is held by its rod. */
export function applyContactLaw(puck: Puck, contact: Contact): void {
  const { mass, normalX, normalY } = contact;
  const v1 = puck.vx * normalX + puck.vy * normalY;
  const v2 = contact.vx * normalX + contact.vy * normalY;
  if (v1 >= v2) return;
  const puckGain = (2 * mass * v2 + (1 - mass) * v1) / (1 + mass) - v1;
  const circleGain = (2 * v1 - (1 - mass) * v2) / (1 + mass) - v2;
  puck.vx = (1 - CARRY_OVER) * (puck.vx + puckGain * normalX) + CARRY_OVER * (contact.vx + circleGain * normalX);
  puck.vy = (1 - CARRY_OVER) * (puck.vy + puckGain * normalY) + CARRY_OVER * (contact.vy + circleGain * normalY);
}

/** Seconds until a point at (x, y), moving at (vx, vy), closes to `radius` from the origin. Infinity if it never does. */
export function timeToTouch(x: number, y: number, vx: number, vy: number, radius: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= 0) return Infinity;
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const discriminant = closing * closing - (vx * vx + vy * vy) * outside;
  return discriminant < 0 ? Infinity : outside / (closing + Math.sqrt(discriminant));
}
