import type { Point } from '../geometry.ts';
import { isInCage } from '../physics/boards.ts';
import { FIGURE_REACH, type Figure } from '../physics/figure.ts';
import { glideToEnd } from '../physics/forecast.ts';
import { Puck, speedToGlide } from '../physics/puck.ts';
import type { Table } from '../physics/table.ts';
import { Bearing } from '../physics/track.ts';
import { clamp, length } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { attackOf } from './lanes.ts';
import { findSwing, type Swing, Touch } from './swing.ts';

/** A puck further than this from the slot can only be pushed further away. */
export const PLAYABLE_GAP = 70;

const SOONEST_TOUCH = stepsIn(0.024);
const LATEST_TOUCH = stepsIn(0.6);
/** The puck's travel between two moments that are tried, in units. */
const MOMENT_SPACING = 14;
/** A stroke would sooner be softer, by these shares, than not be made. */
const POWERS = [1, 0.78, 0.58];
const LEEWAYS = [0, 1, -1];
/** Spans of steps from the first moment that the puck is in reach. */
const PROMPTNESS = [stepsIn(0.17), stepsIn(0.32), Infinity];
const KNOCK_SPEEDS = [1400, 450];
const KNOCK_WAYS = 20;
/** Where a stroke is to send the puck, and how fast. */
export interface Delivery {
  target: Point;
  speed: number;
  /** The least share of the speed that will do. */
  leastPower?: number;
}

const touch = new Touch();
const future = new Puck();
const bearing = new Bearing();

/** The steps from now at which the figure could have its blade on the puck. */
export function momentsInReach(figure: Figure, table: Table): number[] {
  const moments: number[] = [];
  for (let step = SOONEST_TOUCH; step <= LATEST_TOUCH; ) {
    table.forecast.read(step, future);
    const beyond = figure.track.bear(future.x, future.y, bearing) - FIGURE_REACH;
    const way = Math.abs(bearing.along - figure.along) - FIGURE_REACH;
    if (beyond < 0 && way < figure.topSpeed * step * STEP_SECONDS) moments.push(step);
    const stride = Math.max(MOMENT_SPACING, beyond) / (future.speed * STEP_SECONDS + 1e-9);
    step += Math.ceil(clamp(stride, 2, 4 + step / 4));
  }
  return moments;
}

/**
 * A swing that sends the puck at `target`. Being prompt comes first, then being true, then being hard: within each
 * span of time it tries softer strokes, and ones up to `leeway` radians off, before it waits any longer.
 */
export function planStroke(
  figure: Figure,
  table: Table,
  moments: readonly number[],
  { target, speed, leastPower = 0 }: Delivery,
  leeway: number,
): Swing | null {
  const first = moments[0] ?? 0;
  touch.glideSpeed = 0;
  let from = 0;
  for (const span of PROMPTNESS) {
    for (const off of LEEWAYS) {
      for (const power of POWERS) {
        if (power < leastPower) break;
        for (const steps of moments) {
          if (steps < from || steps >= first + span) continue;
          touch.at(steps, table);
          const swing = touch.aim(target, speed * power, off * leeway) && findSwing(figure, touch, table);
          if (swing) return swing;
        }
      }
    }
    from = first + span;
  }
  return null;
}

/** The soonest swing that makes the puck glide to rest where `restFor` says, with the figure skating along. */
export function planPush(
  figure: Figure,
  table: Table,
  moments: readonly number[],
  restFor: (bearing: Bearing, puck: Point) => Point,
): Swing | null {
  for (const steps of moments) {
    touch.at(steps, table);
    figure.track.bear(touch.puck.x, touch.puck.y, bearing);
    const rest = restFor(bearing, touch.puck);
    if (!touch.aim(rest, speedToGlide(length(rest.x - touch.puck.x, rest.y - touch.puck.y)))) continue;
    touch.glideSpeed = 0.8 * (touch.outX * bearing.tangentX + touch.outY * bearing.tangentY);
    const swing = findSwing(figure, touch, table);
    if (swing) return swing;
  }
  return null;
}

/** Any firm knock that frees the puck, as nearly towards `target` as can be, and never into the figure's own goal. */
export function planKnock(figure: Figure, table: Table, moments: readonly number[], target: Point): Swing | null {
  const wanted = Math.atan2(target.y - table.puck.y, target.x - table.puck.x);
  touch.glideSpeed = 0;
  for (const speed of KNOCK_SPEEDS) {
    for (let fan = 0; fan < KNOCK_WAYS; fan++) {
      const angle = wanted + ((fan % 2 === 0 ? -fan : fan + 1) * Math.PI) / KNOCK_WAYS;
      const [vx, vy] = [speed * Math.cos(angle), speed * Math.sin(angle)];
      for (const steps of moments) {
        touch.at(steps, table);
        const swing = touch.send(vx, vy) && findSwing(figure, touch, table);
        if (!swing) continue;
        const end = glideToEnd(future.set(touch.puck.x, touch.puck.y, vx, vy));
        if (isInCage(end) && end.x * attackOf(figure.side) < 0) break;
        return swing;
      }
    }
  }
  return null;
}
