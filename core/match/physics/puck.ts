import { FRACTION, length } from '../plane.ts';

/** In units a second. */
export const PUCK_TOP_SPEED = 6000;
/** The ice's sliding friction, in units a second squared. It is what brings the puck to a full stop. */
export const ICE_FRICTION = 500;
/** The share of its speed that the puck loses in a second, on top of friction. */
export const ICE_DRAG = 0.65;

export class Puck {
  x = FRACTION;
  y = FRACTION;
  vx = FRACTION;
  vy = FRACTION;

  get speed(): number {
    return length(this.vx, this.vy);
  }

  set(x: number, y: number, vx: number, vy: number): this {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    return this;
  }

  copy(other: Puck): this {
    return this.set(other.x, other.y, other.vx, other.vy);
  }

  move(seconds: number): void {
    this.x += this.vx * seconds;
    this.y += this.vy * seconds;
  }

  /** Takes off what the ice would in a short time. */
  slow(seconds: number): void {
    this.scaleVelocity(speedKept(this.speed, seconds));
  }

  scaleVelocity(factor: number): void {
    this.vx *= factor;
    this.vy *= factor;
  }
}

/** The share of its speed that a free puck keeps over a short time. */
export function speedKept(speed: number, seconds: number): number {
  return speed > 0 ? Math.max(0, 1 - (ICE_DRAG + ICE_FRICTION / speed) * seconds) : 0;
}

/** About the speed at which a puck glides this far and stops. */
export function speedToGlide(units: number): number {
  return Math.sqrt(2 * ICE_FRICTION * units) + (2 / 3) * ICE_DRAG * units;
}
