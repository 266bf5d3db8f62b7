// Soft touches: trapping, carrying, and working the puck to where a stroke can be made.
import type { Point } from '../geometry.ts';
import { freeFromBoards } from '../physics/boards.ts';
import type { Figure } from '../physics/figure.ts';
import type { Forecast } from '../physics/forecast.ts';
import { Bearing } from '../physics/track.ts';
import { clamp } from '../plane.ts';
import { canStrike, type Judge, judgeRest, planNudge, planPush, STICK_LANE } from './planner.ts';
import type { Swing } from './swing.ts';

/** How far ahead each push of a carry sends the puck, in units. It sets the pace: about 450 units a second. */
const CARRY_PUSH = 140;
/** A carry ends this far from the slot's ends, where there is still room to get round the puck. */
const END_ROOM = 35;
/** A puck that will stop this near the figure needs no trap. */
const NEAR_ENOUGH = 150;
/** What a place is worth if the stroke can be made from it, in units. */
const STRIKE_WORTH = 90;

/** Where the player wants the puck taken. */
export interface Carry {
  /** A place along the slot. */
  along: number;
  /** The slot's left (1) or right (-1), or 0 for whichever is handier. */
  lane: number;
}

const bearing = new Bearing();

/** The wings' outer lanes are in the boards. */
function handyLane({ slot }: Figure, across: number): number {
  if (slot === 'LW' || slot === 'G') return -1;
  if (slot === 'RW') return 1;
  return across < 0 ? -1 : 1;
}

export function planTrap(figure: Figure, forecast: Forecast, moments: readonly number[]): Swing | null {
  const rest = forecast.restingPlace;
  const judge: Judge = (_, { across }) => -Math.abs(across - handyLane(figure, across) * STICK_LANE) / 8;
  const unaided = judgeRest(figure, rest, judge);
  if (unaided > -20 && Math.abs(figure.track.nearest(rest) - figure.along) < NEAR_ENOUGH) return null;
  return planNudge(figure, forecast, moments, judge, -90);
}

export function planCarry(figure: Figure, forecast: Forecast, moments: readonly number[], carry: Carry): Swing | null {
  const { track } = figure;
  const end = clamp(carry.along, END_ROOM, track.length - END_ROOM);
  const rest = forecast.restingPlace;
  track.bear(rest.x, rest.y, bearing);
  const lane = (figure.slot.endsWith('W') ? 0 : carry.lane) || handyLane(figure, bearing.across);
  if (Math.abs(bearing.along - end) < 30 && Math.abs(bearing.across - lane * STICK_LANE) < 30) return null;
  const restFor = ({ along }: Bearing): Point => {
    const point = track.beside(along + clamp(end - along, -CARRY_PUSH, CARRY_PUSH), lane * STICK_LANE);
    freeFromBoards(point);
    return point;
  };
  const push = planPush(figure, forecast, moments, restFor);
  if (push) return push;
  const goal = bearing.along + clamp(end - bearing.along, -CARRY_PUSH, CARRY_PUSH);
  const judge: Judge = (_, { along, across }) =>
    -Math.abs(along - goal) / 3 - Math.abs(Math.abs(across) - STICK_LANE) - (across * lane < 0 ? 30 : 0);
  return planNudge(figure, forecast, moments, judge, -150);
}

/** Moves the puck to where the figure could send it to `target`. */
export function planSetUp(
  figure: Figure,
  forecast: Forecast,
  moments: readonly number[],
  target: Point,
  speed: number,
): Swing | null {
  const judge: Judge = (rest, { across }) =>
    -Math.abs(Math.abs(across) - STICK_LANE) - (canStrike(figure, rest, target, speed) ? 0 : STRIKE_WORTH);
  return planNudge(figure, forecast, moments, judge, -400);
}
