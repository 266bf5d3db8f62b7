// How a Standard stroke is swung. The line that is drawn and the stroke that is made both come from `planStrike`.
import type { Point } from '../geometry.ts';
import { isInCage, isInGoal } from '../physics/boards.ts';
import { FIGURE_REACH, type Figure, ratingFactor } from '../physics/figure.ts';
import { glideToEnd, stride } from '../physics/forecast.ts';
import { Puck } from '../physics/puck.ts';
import type { Table } from '../physics/table.ts';
import { Bearing } from '../physics/track.ts';
import { clamp, distance, shortTurn } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { type Intent, STILL_THAT_PASS } from './aim.ts';
import { GATHER_RANGE } from './blade.ts';
import { attackOf } from './lanes.ts';
import type { Pass } from './passes.ts';
import { findBackswing, findSwing, type Swing, Touch } from './swing.ts';

/** A faster puck has to be met at the right moment, in units a second. */
const RUNNING = 450;
/** The moments after the release at which the blade may meet the puck: prompt ones, and for a slow puck later ones. */
const PROMPT = [12, 16, 20, 24, 28, 32, 35, 38];
const UNHURRIED = [46, 55, 65, 76, 88, 105, 130];
/** How far ahead a running puck is seen coming. */
const FORESIGHT = stepsIn(0.7);
/** The ways that are tried when the blade cannot get behind the puck, in radians off the one that is asked for. */
const BENDS = [0, 0.05, 0.11, 0.2, 0.32, 0.48, 0.7, 0.95, 1.25, 1.6, 2, 2.5, 3].flatMap((off) =>
  off ? [off, -off] : [0],
);
/** A stroke that is further off than this is bent, and a running puck is missed rather than bent by more than that. */
const TRUE_ENOUGH = 0.06;
const MOST_RUNNING_BEND = 0.25;
/** A stroke would sooner be softer, by this share at a time, than late or untrue; but never this much under a tap. */
const SOFTER = 0.86;
const SOFTEST = 0.7;
/** The last resort for a jammed puck, in units a second. */
const SHOVE = 450;
/** A drawn line ends after this many units. */
const LONGEST_LINE = 1500;

/** Where the blade will meet the puck. */
export interface Meeting {
  from: Point;
  /** Steps until a running puck is best placed. Null for a slow one, which will wait. */
  dueIn: number | null;
  /** The puck's when it gets there. */
  speed: number;
}

export interface Strike {
  swing: Swing;
  from: Point;
  angle: number;
  speed: number;
  isBent: boolean;
  /** Null for a shot, and for a pass that is bent past its receiver. */
  pass: Pass | null;
}

const touch = new Touch();
const future = new Puck();
const bearing = new Bearing();

/** Null unless the puck lies by the figure or is on its way there. */
export function meetingOf(figure: Figure, { forecast, puck }: Table): Meeting | null {
  const rest = forecast.restingPlace;
  if (puck.speed < RUNNING && gapAtHand(figure, rest) < FIGURE_REACH)
    return { from: { x: rest.x, y: rest.y }, dueIn: null, speed: 0 };
  let meeting: Meeting | null = null;
  let nearest = FIGURE_REACH;
  for (let step = 0; step <= FORESIGHT; ) {
    forecast.read(step, future);
    const gap = gapAtHand(figure, future);
    if (gap < nearest - 2) {
      nearest = gap;
      const { x, y, speed } = future;
      meeting = { from: { x, y }, dueIn: speed < RUNNING && step < 40 ? null : step, speed };
    } else if (meeting || future.speed === 0) break;
    const way = Math.max(12, distance(figure, future) - GATHER_RANGE - FIGURE_REACH);
    step += Math.ceil(clamp(way / (future.speed * STEP_SECONDS + 1e-9), 2, 40));
  }
  return meeting;
}

/** How far from the figure's slot a puck is, if it is near enough along the slot to be played without skating. */
export function gapAtHand(figure: Figure, puck: Point): number {
  const gap = figure.track.bear(puck.x, puck.y, bearing);
  return Math.abs(bearing.along - figure.along) < GATHER_RANGE ? gap : Infinity;
}

export function speedOf({ ratings }: Figure, { softest, hardest }: Intent, power: number): number {
  return (softest + (hardest - softest) * power) * ratingFactor(ratings.shot);
}

/**
 * The swing for a stroke that is released now. Being true comes first, then being prompt, then being hard. `stray`
 * is the hand's error in radians, which the line does not show.
 */
export function planStrike(
  figure: Figure,
  table: Table,
  meeting: Meeting,
  intent: Intent,
  power: number,
  stray = 0,
): Strike | null {
  const isRunning = meeting.dueIn !== null;
  const spans = (isRunning ? [PROMPT] : [PROMPT, UNHURRIED]).map((moments) =>
    moments.filter((steps) => {
      table.forecast.read(steps, future);
      return gapAtHand(figure, future) < FIGURE_REACH;
    }),
  );
  const speeds = speedsFor(figure, intent, power);
  for (const tried of isRunning ? [speeds] : [speeds, [SHOVE]]) {
    for (const bend of BENDS) {
      if (isRunning && Math.abs(bend) > MOST_RUNNING_BEND) break;
      for (const moments of spans) {
        const strike = soonestStrike(figure, table, moments, tried, intent, bend);
        if (!strike) continue;
        if (strike.isBent && endsInOwnGoal(figure, strike)) break;
        return (
          soonestStrike(figure, table, stray === 0 ? [] : [strike.swing.steps], [strike.speed], intent, bend, stray) ??
          strike
        );
      }
    }
  }
  return null;
}

function soonestStrike(
  figure: Figure,
  table: Table,
  moments: readonly number[],
  speeds: readonly number[],
  { target, pass }: Intent,
  bend: number,
  stray = 0,
): Strike | null {
  touch.glideSpeed = 0;
  for (const speed of speeds) {
    for (const steps of moments) {
      touch.at(steps, table);
      const { x, y } = touch.puck;
      const angle = Math.atan2(target.y - y, target.x - x) + bend + stray;
      const swing =
        touch.send(speed * Math.cos(angle), speed * Math.sin(angle)) && findSwing(figure, touch, table, figure.wrist);
      if (!swing) continue;
      const off = Math.abs(bend);
      return {
        swing,
        from: { x, y },
        angle,
        speed,
        isBent: off > TRUE_ENOUGH,
        pass: off < STILL_THAT_PASS ? pass : null,
      };
    }
  }
  return null;
}

/** The way to draw back for a stroke, `bend` radians off the one that is asked for. */
export function planBackswing(
  figure: Figure,
  table: Table,
  { from, dueIn }: Meeting,
  intent: Intent,
  { power, bend, leastSteps }: { power: number; bend: number; leastSteps: number },
): Swing | null {
  if (dueIn === null) touch.puck.set(from.x, from.y, 0, 0);
  else touch.at(dueIn, table);
  touch.glideSpeed = 0;
  const angle = Math.atan2(intent.target.y - from.y, intent.target.x - from.x) + bend;
  for (const speed of speedsFor(figure, intent, power)) {
    const swing =
      touch.send(speed * Math.cos(angle), speed * Math.sin(angle)) && findBackswing(figure, touch, table, leastSteps);
    if (swing) return swing;
  }
  return null;
}

function speedsFor(figure: Figure, intent: Intent, power: number): number[] {
  const speeds: number[] = [];
  for (let speed = speedOf(figure, intent, power); speed > intent.softest * SOFTEST; speed *= SOFTER)
    speeds.push(speed);
  return speeds;
}

function endsInOwnGoal({ side }: Figure, { from, angle, speed }: Strike): boolean {
  const end = glideToEnd(future.set(from.x, from.y, speed * Math.cos(angle), speed * Math.sin(angle)));
  return isInCage(end) && end.x * attackOf(side) < 0;
}

/** The puck's way with no figure in it: its start, each bounce, and its end. */
export function trace(from: Point, angle: number, speed: number, pass: Pass | null): Point[] {
  const points = [from];
  const puck = future.set(from.x, from.y, speed * Math.cos(angle), speed * Math.sin(angle));
  const passed = { x: from.x, y: from.y };
  for (let covered = 0, heading = angle; covered < LONGEST_LINE && puck.speed > 0 && !isInGoal(puck); ) {
    if (pass && distance(puck, pass.arrival) < FIGURE_REACH) {
      puck.move(((pass.arrival.x - puck.x) * puck.vx + (pass.arrival.y - puck.y) * puck.vy) / puck.speed ** 2);
      break;
    }
    stride(puck);
    covered += distance(passed, puck) + 1;
    passed.x = puck.x;
    passed.y = puck.y;
    const next = Math.atan2(puck.vy, puck.vx);
    if (puck.speed > 0 && Math.abs(shortTurn(next - heading)) > 1e-3) points.push({ x: puck.x, y: puck.y });
    heading = next;
  }
  points.push({ x: puck.x, y: puck.y });
  return points;
}
