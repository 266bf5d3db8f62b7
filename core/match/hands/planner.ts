import { BLADE_REACH, GOAL_LINE_X, type Point } from '../geometry.ts';
import { depthInBoards, isInCage } from '../physics/boards.ts';
import { BLADE_TOUCH, FIGURE_REACH, type Figure } from '../physics/figure.ts';
import { type Forecast, glideToEnd } from '../physics/forecast.ts';
import { Puck, speedToGlide } from '../physics/puck.ts';
import { Bearing } from '../physics/track.ts';
import { clamp, FULL_TURN, length } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { findSwing, hasStance, type Swing, Touch } from './swing.ts';

/** A puck this far beside the slot clears the body and lies under the blade: every touch can be made from there. */
export const STICK_LANE = 50;
/** A puck further than this from the slot can only be pushed further away. */
export const PLAYABLE_GAP = 70;

const SOONEST_TOUCH = stepsIn(0.024);
const LATEST_TOUCH = stepsIn(0.6);
/** The puck's travel between two moments that are tried, in units. */
const MOMENT_SPACING = 14;
/** A stroke would sooner be softer, by these shares, than not be made. */
const POWERS = [1, 0.8, 0.62];
/** What a second's wait costs a nudge, in the units of its judge. */
const WAITING_COST = 70;

/** The moves that a nudge may give the puck: none, and sixteen ways at four lengths. */
const NUDGES = [0, 22, 50, 85, 130].flatMap((units) =>
  Array.from({ length: units === 0 ? 1 : 16 }, (_, way) => {
    const [x, y] = [Math.cos((way * FULL_TURN) / 16), Math.sin((way * FULL_TURN) / 16)];
    return { units, x: x * units, y: y * units, vx: x * speedToGlide(units), vy: y * speedToGlide(units) };
  }),
);

/** How good a resting place is for the puck. 0 is as good as it gets, and each unit lower is a unit out of place. */
export type Judge = (rest: Point, bearing: Bearing) => number;

const touch = new Touch();
const trial = new Touch();
const future = new Puck();
const bearing = new Bearing();
const restBearing = new Bearing();

/** The steps from now at which the figure could have its blade on the puck. */
export function momentsInReach(figure: Figure, forecast: Forecast): number[] {
  const moments: number[] = [];
  for (let step = SOONEST_TOUCH; step <= LATEST_TOUCH; ) {
    forecast.read(step, future);
    const beyond = figure.track.bear(future.x, future.y, bearing) - FIGURE_REACH;
    const way = Math.abs(bearing.along - figure.along) - FIGURE_REACH;
    if (beyond < 0 && way < figure.topSpeed * step * STEP_SECONDS) moments.push(step);
    const stride = Math.max(MOMENT_SPACING, beyond) / (future.speed * STEP_SECONDS + 1e-9);
    step += Math.ceil(clamp(stride, 2, 4 + step / 4));
  }
  return moments;
}

/** The soonest swing that sends the puck at `target`, at `speed` or not far short of it. */
export function planStroke(
  figure: Figure,
  forecast: Forecast,
  moments: readonly number[],
  target: Point,
  speed: number,
): Swing | null {
  touch.glideSpeed = 0;
  for (const power of POWERS) {
    for (const steps of moments) {
      touch.at(steps, forecast);
      const swing = aim(touch, target, speed * power) && findSwing(figure, touch, forecast);
      if (swing) return swing;
    }
  }
  return null;
}

/** The soonest swing that makes the puck glide to rest where `restFor` says, with the figure skating along. */
export function planPush(
  figure: Figure,
  forecast: Forecast,
  moments: readonly number[],
  restFor: (bearing: Bearing, puck: Point) => Point,
): Swing | null {
  for (const steps of moments) {
    touch.at(steps, forecast);
    figure.track.bear(touch.puck.x, touch.puck.y, bearing);
    const rest = restFor(bearing, touch.puck);
    if (!aim(touch, rest, speedToGlide(length(rest.x - touch.puck.x, rest.y - touch.puck.y)))) continue;
    touch.glideSpeed = 0.8 * (touch.outX * bearing.tangentX + touch.outY * bearing.tangentY);
    const swing = findSwing(figure, touch, forecast);
    if (swing) return swing;
  }
  return null;
}

/** The soft touch that leaves the puck where `judge` likes it best, if any beats `toBeat`. It traps and stickhandles. */
export function planNudge(
  figure: Figure,
  forecast: Forecast,
  moments: readonly number[],
  judge: Judge,
  toBeat: number,
): Swing | null {
  let best: Swing | null = null;
  let bestScore = toBeat;
  touch.glideSpeed = 0;
  for (const steps of moments) {
    const waiting = (steps - (moments[0] ?? 0)) * STEP_SECONDS * WAITING_COST;
    if (-waiting <= bestScore) break;
    touch.at(steps, forecast);
    figure.track.bear(touch.puck.x, touch.puck.y, bearing);
    for (const nudge of NUDGES) {
      const cost = waiting + nudge.units / 10;
      if (-cost <= bestScore) break;
      if (!touch.send(nudge.vx, nudge.vy)) continue;
      const normalAcross = touch.normalY * bearing.tangentX - touch.normalX * bearing.tangentY;
      if (Math.abs(bearing.across - BLADE_TOUCH * normalAcross) > BLADE_REACH + 2) continue;
      const score = judgeRest(figure, restAfter(touch.puck, nudge), judge) - cost;
      const swing = score > bestScore && findSwing(figure, touch, forecast);
      if (!swing) continue;
      best = swing;
      bestScore = score;
    }
  }
  return best;
}

/** What `judge` says of a resting place, less a great deal if the figure could not play the puck there. */
export function judgeRest({ track }: Figure, rest: Point, judge: Judge): number {
  if (isInCage(rest)) return -Infinity;
  const gap = track.bear(rest.x, rest.y, restBearing);
  const pastEnd = Math.max(0, 15 - restBearing.along, restBearing.along + 15 - track.length);
  return judge(rest, restBearing) - pastEnd - (gap > PLAYABLE_GAP - 5 ? 100 + gap : 0);
}

/** Whether the figure could send a puck that lay at `rest` to `target`. */
export function canStrike(figure: Figure, rest: Point, target: Point, speed: number): boolean {
  trial.puck.set(rest.x, rest.y, 0, 0);
  trial.glideSpeed = 0;
  return aim(trial, target, speed * 0.8) && hasStance(figure, trial);
}

function aim(planned: Touch, target: Point, speed: number): boolean {
  const x = target.x - planned.puck.x;
  const y = target.y - planned.puck.y;
  const scale = speed / (length(x, y) || 1);
  return planned.send(x * scale, y * scale);
}

function restAfter(puck: Puck, nudge: (typeof NUDGES)[number]): Point {
  future.set(puck.x + nudge.x, puck.y + nudge.y, 0, 0);
  const isByCage = Math.abs(future.x) > GOAL_LINE_X - 30 && Math.abs(future.y) < 130;
  if (!isByCage && depthInBoards(future.x, future.y) < 0) return future;
  return glideToEnd(future.set(puck.x, puck.y, nudge.vx, nudge.vy));
}
