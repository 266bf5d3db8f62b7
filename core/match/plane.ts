import type { Point } from './geometry.ts';

/**
 * The first value of a field that will hold fractions, where nothing reads it before it is set. Started at 0, the field
 * would be laid out for small integers, and the first fraction would throw away the engine's compiled code.
 */
export const FRACTION = 0.5;

export const FULL_TURN = 2 * Math.PI;

/** `Math.hypot` is several times slower, and the table calls this millions of times a match. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function clamp(value: number, least: number, most: number): number {
  if (value < least) return least;
  if (value > most) return most;
  return value;
}

/** The same turn by the short way round, from -π to π. */
export function shortTurn(radians: number): number {
  return radians - FULL_TURN * Math.round(radians / FULL_TURN);
}
