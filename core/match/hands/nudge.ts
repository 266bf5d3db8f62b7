import { BLADE_REACH, GOAL_LINE_X, type Point } from '../geometry.ts';
import { depthInBoards, isInCage } from '../physics/boards.ts';
import { BLADE_TOUCH, BODY_TOUCH, FIGURE_REACH, type Figure, type Limits } from '../physics/figure.ts';
import { glideToEnd } from '../physics/forecast.ts';
import { Puck, speedToGlide } from '../physics/puck.ts';
import type { Table } from '../physics/table.ts';
import { Bearing } from '../physics/track.ts';
import { FULL_TURN } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { canSend } from './lanes.ts';
import { type Delivery, PLAYABLE_GAP } from './planner.ts';
import { findSwing, hasStance, type Swing, Touch } from './swing.ts';

/** A puck this far beside the slot clears the body and lies under the blade: every touch can be made from there. */
export const STICK_LANE = 48;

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

/** How good a resting place is for the puck. 0 is as good as it gets, and each unit lower is a unit out of place. */
export type Judge = (bearing: Bearing) => number;

const touch = new Touch();
const trial = new Touch();
const future = new Puck();
const bearing = new Bearing();
const restBearing = new Bearing();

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
  limits: Limits = figure,
  bestLength = 0,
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
      const cost = waiting + Math.abs(units - bestLength) * NUDGE_COST;
      if (-cost <= bestScore && units >= bestLength) break;
      if (-cost <= bestScore) continue;
      const wayX = tangentX * along - tangentY * across;
      const wayY = tangentY * along + tangentX * across;
      if (!touch.send(wayX * speed, wayY * speed)) continue;
      const normalAcross = touch.normalY * tangentX - touch.normalX * tangentY;
      if (Math.abs(bearing.across - BLADE_TOUCH * normalAcross) > BLADE_REACH + 2) continue;
      const rest = restAfter(touch, wayX * units, wayY * units);
      let score = judgeRest(figure, rest, judge) - cost;
      if (next && score > bestScore && !canStrike(figure, rest, next.target, next.speed)) score -= NO_STRIKE_COST;
      const swing = score > bestScore && findSwing(figure, touch, table, limits);
      if (!swing) continue;
      best = swing;
      bestScore = score;
    }
  }
  return best;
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
export function canStrike(figure: Figure, rest: Point, target: Point, speed: number): boolean {
  trial.puck.set(rest.x, rest.y, 0, 0);
  trial.glideSpeed = 0;
  if (!canSend(figure.track, rest, target) || !trial.aim(target, speed * 0.8)) return false;
  // A puck in the slot's line bars the figure's way to its other side.
  const canPass = figure.track.bear(rest.x, rest.y, restBearing) > BODY_TOUCH + 1;
  const side = Math.sign(figure.along - restBearing.along);
  return hasStance(figure, trial, side) || (canPass && hasStance(figure, trial, -side));
}

function restAfter({ puck, outX, outY }: Touch, wayX: number, wayY: number): Point {
  future.set(puck.x + wayX, puck.y + wayY, 0, 0);
  const isByCage = Math.abs(future.x) > GOAL_LINE_X - 30 && Math.abs(future.y) < 130;
  if (!isByCage && depthInBoards(future.x, future.y) < 0) return future;
  return glideToEnd(future.set(puck.x, puck.y, outX, outY));
}
