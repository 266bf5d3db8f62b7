import { BLADE_REACH, GOAL_LINE_X, type Point } from '../geometry.ts';
import { depthInBoards, isInCage } from '../physics/boards.ts';
import { BLADE_TOUCH, BODY_TOUCH, FIGURE_REACH, type Figure } from '../physics/figure.ts';
import { glideToEnd } from '../physics/forecast.ts';
import { Puck, speedToGlide } from '../physics/puck.ts';
import type { Table } from '../physics/table.ts';
import { Bearing } from '../physics/track.ts';
import { clamp, FULL_TURN, length } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { attackOf, canSend } from './lanes.ts';
import { findSwing, hasStance, type Swing, Touch } from './swing.ts';

/** A puck this far beside the slot clears the body and lies under the blade: every touch can be made from there. */
export const STICK_LANE = 48;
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
/** What a second's wait costs a nudge, in the units of its judge. */
const WAITING_COST = 70;
/** What each unit of a nudge's length costs. */
const NUDGE_COST = 0.12;
/** A puck slower than this lies much the same from one moment to the next, so fewer moments are tried for a nudge. */
const SLOW_PUCK = 300;
const SOONEST_NUDGE = stepsIn(0.06);

/** What it costs to leave the puck where an opponent can reach it, and where this figure cannot. */
const CONTEST_COST = 15;
const OUT_OF_HAND = 300;
/** What each unit beyond the stick lane costs: from there no blade can bring the puck back in. */
const SLIPPING_COST = 5;

/** What it costs to leave the puck where the next stroke cannot be made from. */
export const NO_STRIKE_COST = 90;

/** A nudge's ways in degrees off the slot, closest along it: from the stick lane only those bring the puck in. */
const NUDGE_WAYS = [0, 6, 13, 25, 45, 68, 90, 112, 135, 155, 167, 174].flatMap((way) => [way, way - 180]);
/** The moves that a nudge may give the puck, shortest first, starting with a dead stop. */
const NUDGES = [0, 25, 55, 95, 150, 230].flatMap((units) =>
  (units === 0 ? [0] : NUDGE_WAYS).map((degrees) => {
    const radians = (degrees * FULL_TURN) / 360;
    return { units, speed: speedToGlide(units), along: Math.cos(radians), across: Math.sin(radians) };
  }),
);

/** Where a stroke is to send the puck, and how fast. */
export interface Delivery {
  target: Point;
  speed: number;
  /** The least share of the speed that will do. */
  leastPower?: number;
}

/** How good a resting place is for the puck. 0 is as good as it gets, and each unit lower is a unit out of place. */
export type Judge = (bearing: Bearing) => number;

const touch = new Touch();
const trial = new Touch();
const future = new Puck();
const bearing = new Bearing();
const restBearing = new Bearing();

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
          const swing = aim(touch, target, speed * power, off * leeway) && findSwing(figure, touch, table);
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
    if (!aim(touch, rest, speedToGlide(length(rest.x - touch.puck.x, rest.y - touch.puck.y)))) continue;
    touch.glideSpeed = 0.8 * (touch.outX * bearing.tangentX + touch.outY * bearing.tangentY);
    const swing = findSwing(figure, touch, table);
    if (swing) return swing;
  }
  return null;
}

/**
 * The soft touch that leaves the puck where `judge` likes it best, if any beats `toBeat`. It traps and stickhandles.
 * With `next`, it looks for a place from which that stroke can follow.
 */
export function planNudge(
  figure: Figure,
  table: Table,
  moments: readonly number[],
  judge: Judge,
  toBeat: number,
  next?: Delivery,
): Swing | null {
  let best: Swing | null = null;
  let bestScore = toBeat;
  let tried = -Infinity;
  touch.glideSpeed = 0;
  for (const steps of moments) {
    const waiting = (steps - (moments[0] ?? 0)) * STEP_SECONDS * WAITING_COST;
    if (-waiting <= bestScore) break;
    touch.at(steps, table);
    if (touch.puck.speed < SLOW_PUCK && steps < Math.max(SOONEST_NUDGE, tried * 1.4)) continue;
    tried = steps;
    figure.track.bear(touch.puck.x, touch.puck.y, bearing);
    const { tangentX, tangentY } = bearing;
    for (const { units, speed, along, across } of NUDGES) {
      const cost = waiting + units * NUDGE_COST;
      if (-cost <= bestScore) break;
      const wayX = tangentX * along - tangentY * across;
      const wayY = tangentY * along + tangentX * across;
      if (!touch.send(wayX * speed, wayY * speed)) continue;
      const normalAcross = touch.normalY * tangentX - touch.normalX * tangentY;
      if (Math.abs(bearing.across - BLADE_TOUCH * normalAcross) > BLADE_REACH + 2) continue;
      const rest = restAfter(touch, wayX * units, wayY * units);
      let score = judgeRest(figure, rest, judge) - cost;
      if (next && score > bestScore && !canStrike(figure, rest, next.target, next.speed)) score -= NO_STRIKE_COST;
      const swing = score > bestScore && findSwing(figure, touch, table);
      if (!swing) continue;
      best = swing;
      bestScore = score;
    }
  }
  return best;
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

/** What `judge` says of a resting place, less a great deal if the figure could not play the puck there. */
export function judgeRest({ track, rivalry }: Figure, rest: Point, judge: Judge): number {
  if (isInCage(rest)) return -Infinity;
  const gap = track.bear(rest.x, rest.y, restBearing);
  const pastEnd = Math.max(0, 15 - restBearing.along, restBearing.along + 15 - track.length);
  if (gap > PLAYABLE_GAP) return -OUT_OF_HAND - gap;
  const isContested = rivalry.some((rival) => rival.roughGap(rest.x, rest.y) < FIGURE_REACH);
  return (
    judge(restBearing) - pastEnd - SLIPPING_COST * Math.max(0, gap - STICK_LANE - 4) - (isContested ? CONTEST_COST : 0)
  );
}

/** Whether the figure could send a puck that lay at `rest` to `target`. */
function canStrike(figure: Figure, rest: Point, target: Point, speed: number): boolean {
  trial.puck.set(rest.x, rest.y, 0, 0);
  trial.glideSpeed = 0;
  if (!canSend(figure.track, rest, target) || !aim(trial, target, speed * 0.8)) return false;
  // A puck in the slot's line bars the figure's way to its other side.
  const canPass = figure.track.bear(rest.x, rest.y, restBearing) > BODY_TOUCH + 1;
  const side = Math.sign(figure.along - restBearing.along);
  return hasStance(figure, trial, side) || (canPass && hasStance(figure, trial, -side));
}

function aim(planned: Touch, target: Point, speed: number, off = 0): boolean {
  const x = target.x - planned.puck.x;
  const y = target.y - planned.puck.y;
  const scale = speed / (length(x, y) || 1);
  return planned.send((x - y * off) * scale, (y + x * off) * scale);
}

function restAfter({ puck, outX, outY }: Touch, wayX: number, wayY: number): Point {
  future.set(puck.x + wayX, puck.y + wayY, 0, 0);
  const isByCage = Math.abs(future.x) > GOAL_LINE_X - 30 && Math.abs(future.y) < 130;
  if (!isByCage && depthInBoards(future.x, future.y) < 0) return future;
  return glideToEnd(future.set(puck.x, puck.y, outX, outY));
}
