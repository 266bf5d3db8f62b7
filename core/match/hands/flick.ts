// Where a turn of the rod sends a puck that lies still. On a real table the eye learns this; a screen has to show it.
import { BLADE_REACH, type Point } from '../geometry.ts';
import { BLADE_TOUCH, BODY_TOUCH, FIGURE_REACH, type Figure } from '../physics/figure.ts';
import type { Puck } from '../physics/puck.ts';
import { distance } from '../plane.ts';
import type { AimLine } from '../stroke.ts';
import { angleTo } from './aim.ts';
import { trace } from './strike.ts';

/** A blade that only brushes the puck, with less than this share of its speed, sends it anywhere. */
const LEAST_DRIVE = 0.35;
/** A faster puck has moved on before the blade is round, in units a second. */
const LYING = 150;
/** A line is as long as the way of a stroke this hard, in units a second. */
const DRAWN_SPEED = 1100;

interface Flick {
  /** Of the blade as it meets the puck, and of the puck as it leaves, in radians. */
  angle: number;
  aim: number;
  /** The share of the blade's speed that goes into the puck. */
  drive: number;
}

/** `way` is 1 for anticlockwise and -1 for clockwise. Null if the blade misses, brushes, or knocks the puck into the body. */
export function flickFrom(axis: Point, puck: Point, way: number): Flick | null {
  const out = distance(axis, puck);
  if (out < BODY_TOUCH || out >= FIGURE_REACH) return null;
  const short = Math.acos((BLADE_REACH ** 2 + out ** 2 - BLADE_TOUCH ** 2) / (2 * BLADE_REACH * out));
  const angle = angleTo(axis, puck) - way * short;
  const aim = angleTo({ x: axis.x + BLADE_REACH * Math.cos(angle), y: axis.y + BLADE_REACH * Math.sin(angle) }, puck);
  const drive = way * Math.sin(aim - angle);
  const offBody = aim - angleTo(puck, axis);
  const hitsBody = Math.cos(offBody) > 0 && out * Math.abs(Math.sin(offBody)) < BODY_TOUCH + 1;
  return drive < LEAST_DRIVE || hitsBody ? null : { angle, aim, drive };
}

/** A line for each way that the figure can flick from where it stands. */
export function flickLines(figure: Figure, puck: Puck): AimLine[] {
  if (puck.speed > LYING) return [];
  const from = { x: puck.x, y: puck.y };
  return [1, -1].flatMap((way): AimLine[] => {
    const flick = flickFrom(figure, from, way);
    if (!flick) return [];
    const points = trace(from, flick.aim, DRAWN_SPEED, null);
    return [{ kind: 'shot', points, receiver: null, releaseAt: null, isBent: false }];
  });
}
