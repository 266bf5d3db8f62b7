// Soft touches: trapping, carrying, and working the puck to where a stroke can be made.
import { BLADE_REACH, GOAL_LINE_X } from '../geometry.ts';
import { freeFromBoards } from '../physics/boards.ts';
import type { Figure } from '../physics/figure.ts';
import type { Table } from '../physics/table.ts';
import { Bearing } from '../physics/track.ts';
import { clamp } from '../plane.ts';
import { type BySlot, bySlot } from '../sides.ts';
import { stepsIn } from '../time.ts';
import { attackOf } from './lanes.ts';
import { canStrike, type Judge, judgeRest, NO_STRIKE_COST, planNudge, STICK_LANE } from './nudge.ts';
import { type Delivery, planPush } from './planner.ts';
import type { Swing } from './swing.ts';

/** How far ahead each push of a carry sends the puck, in units. It sets the pace: about 450 units a second. */
const CARRY_PUSH = 190;
/** A carried puck runs this far beside the slot, well inside the blade's reach. */
const CARRY_LANE = 30;
/** A puck that is faster than this, in units a second, is left to run for a moment between pushes. */
const ROLLING = 250;
const PUSH_INTERVAL = stepsIn(0.1);
/** A carry ends this far from the slot's ends, where there is still room to get round the puck. */
const END_ROOM = 35;
/** A puck that will stop this near the figure needs no trap. */
const NEAR_ENOUGH = 150;
/** Most strokes are easiest with the puck this far beside the slot, in units. */
const SET_UP_LANE = 36;
/** The stroke that a forward's trap leaves room for: at this x on the middle line, at this speed. */
const NEXT_STROKE: Partial<BySlot<{ x: number; speed: number }>> = {
  C: { x: GOAL_LINE_X, speed: 2400 },
  LW: { x: 260, speed: 1500 },
  RW: { x: 260, speed: 1500 },
};

/** Where the player wants the puck taken. */
export interface Carry {
  /** A place along the slot. */
  along: number;
  /** The slot's left (1) or right (-1), or 0 for whichever is handier. */
  lane: number;
  /** The steps before the first push, so that a direction held to aim a stroke does not move the puck. */
  waits: number;
}

const bearing = new Bearing();

/** The wings' outer lanes are in the boards. */
function handyLane({ slot }: Figure, across: number): number {
  if (slot === 'LW' || slot === 'G') return -1;
  if (slot === 'RW') return 1;
  return across < 0 ? -1 : 1;
}

const judgeSetUp: Judge = ({ across }) => -Math.abs(Math.abs(across) - SET_UP_LANE) / 4;

/** Stops a moving puck, if it needs stopping, where it is ready for the next stroke. */
export function planTrap(figure: Figure, table: Table, moments: readonly number[]): Swing | null {
  const rest = table.forecast.restingPlace;
  const isNear = Math.abs(figure.track.nearest(rest) - figure.along) < NEAR_ENOUGH;
  if (isNear && judgeRest(figure, rest, judgeSetUp) > -30) return null;
  const next = NEXT_STROKE[figure.slot];
  const delivery = next && { target: { x: attackOf(figure.side) * next.x, y: 0 }, speed: next.speed };
  return planNudge(figure, table, moments, judgeSetUp, -2 * NO_STRIKE_COST, delivery);
}

export function planCarry(figure: Figure, table: Table, moments: readonly number[], carry: Carry): Swing | null {
  const { track } = figure;
  const end = clamp(carry.along, END_ROOM, track.length - END_ROOM);
  const rest = table.forecast.restingPlace;
  track.bear(rest.x, rest.y, bearing);
  const lane = (figure.slot.endsWith('W') ? 0 : carry.lane) || handyLane(figure, bearing.across);
  if (Math.abs(bearing.along - end) < 30 && Math.abs(bearing.across - lane * STICK_LANE) < 30) return null;
  const wide = Math.abs(bearing.along - end) < CARRY_PUSH / 2 ? STICK_LANE - 3 : CARRY_LANE;
  const soonest = table.puck.speed > ROLLING ? PUSH_INTERVAL : table.puck.speed > 0 ? 0 : carry.waits;
  const later = moments.filter((steps) => steps >= soonest);
  const pushTo = (across: number): Swing | null =>
    planPush(figure, table, later, ({ along }) => {
      const point = track.beside(along + clamp(end - along, -CARRY_PUSH, CARRY_PUSH), across);
      freeFromBoards(point);
      return point;
    });
  const isOnItsWay = Math.abs(bearing.along - end) > CARRY_PUSH / 2;
  const push =
    pushTo(lane * wide) ?? (isOnItsWay ? pushTo(clamp(bearing.across, 1 - BLADE_REACH, BLADE_REACH - 1)) : null);
  if (push) return push;
  const goal = bearing.along + clamp(end - bearing.along, -CARRY_PUSH, CARRY_PUSH);
  const isDeke = lane === carry.lane && bearing.across * lane < 0;
  const judge: Judge = ({ along, across }) =>
    isDeke
      ? -Math.abs(along - goal) / 8 - Math.abs(across - lane * SET_UP_LANE)
      : -Math.abs(along - goal) / 3 - Math.abs(Math.abs(across) - STICK_LANE) - (across * lane < 0 ? 10 : 0);
  // A puck that bars the figure's way is worth moving aside even at a loss.
  const isInTheWay = isOnItsWay && Math.abs(bearing.across) < STICK_LANE - 1;
  return planNudge(figure, table, later, judge, judgeRest(figure, rest, judge) - (isInTheWay ? NO_STRIKE_COST : 0));
}

/** Moves the puck to where the figure can make a delivery from. */
export function planSetUp(figure: Figure, table: Table, moments: readonly number[], next: Delivery): Swing | null {
  return planNudge(figure, table, moments, judgeSetUp, -NO_STRIKE_COST, next);
}

/**
 * How far to the left of each slot Standard likes the puck. A blade cannot pull a wide puck across its slot, so only
 * from near the slot's line can a skater play to both sides; a wing has but one side to play to.
 */
const HANDY_ACROSS: BySlot<number> = { G: -20, LD: -8, RD: 8, C: 0, LW: -26, RW: 26 };
const HANDY_WITHIN = 9;
/** A pass is taken in stride: it rolls on about this many units, while the player looks up. */
const RUN_ON = 110;
/** A puck that has stopped is touched again only for this much gain, in units. */
const WORTH_A_TOUCH = 4;

const HANDY_JUDGES = bySlot((slot): Judge => {
  return ({ across }) => -Math.max(0, Math.abs(across - HANDY_ACROSS[slot]) - HANDY_WITHIN);
});

/** Takes in a puck, moving or not, and lays it in front of the blade. */
export function planCollect(figure: Figure, table: Table, moments: readonly number[]): Swing | null {
  const rest = table.forecast.restingPlace;
  const judge = HANDY_JUDGES[figure.slot];
  const attack = attackOf(figure.side);
  const isBehindGoal = rest.x * attack > GOAL_LINE_X - 60;
  const next = isBehindGoal ? undefined : { target: { x: attack * GOAL_LINE_X, y: 0 }, speed: 1200 };
  const isNear = Math.abs(figure.track.nearest(rest) - figure.along) < NEAR_ENOUGH;
  const awkwardness = next && !canStrike(figure, rest, next.target, next.speed) ? NO_STRIKE_COST : 0;
  const asItLies = isNear ? judgeRest(figure, rest, judge) - awkwardness + WORTH_A_TOUCH : -Infinity;
  if (asItLies > 0) return null;
  return planNudge(
    figure,
    table,
    moments,
    judge,
    Math.max(asItLies, -2 * NO_STRIKE_COST),
    next,
    figure.wrist,
    table.puck.speed > ROLLING ? RUN_ON : 0,
  );
}

/** Standard's `planSetUp`: as little a move as will do, made with the wrist. */
export function planQuickSetUp(figure: Figure, table: Table, moments: readonly number[], next: Delivery): Swing | null {
  const asItLies = judgeRest(figure, table.forecast.restingPlace, judgeNearSlot) - NO_STRIKE_COST;
  return planNudge(figure, table, moments, judgeNearSlot, asItLies + WORTH_A_TOUCH, next, figure.wrist);
}

const judgeNearSlot: Judge = ({ across }) => -Math.abs(across) / 4;
