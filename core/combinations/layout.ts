import { GOAL_LINE_X, type Point } from '../match/geometry.ts';
import { attackOf, spotInGoal } from '../match/hands/lanes.ts';
import { type Track, trackOf } from '../match/physics/track.ts';
import { between } from '../match/plane.ts';
import { opponentOf, type Side, type Slot } from '../match/sides.ts';
import { type CombinationName, combinationOf } from './book.ts';
import type { Combination, Leg } from './combination.ts';

// Where a combination lies on the ice as it is taught, for home. The diagrams, the lessons and the defences read this.

/** The puck lies this far beside a wing's or a defender's slot, towards the middle, and a deke this far each side. */
const BESIDE = 26;
const DEKE_BESIDE = 40;
/** The length of a carry as it is taught, in units. */
const TAUGHT_CARRY = 200;
/** The way round behind the goal from the left, in the middle of the puck's lane. */
const RIM: readonly Point[] = [
  { x: 540, y: 360 },
  { x: 640, y: 314 },
  { x: 688, y: 200 },
  { x: 688, y: -200 },
  { x: 640, y: -314 },
  { x: 540, y: -360 },
];

/** A point of the table as a side sees it, or the other way about. */
export function turnedFor(side: Side, { x, y }: Point): Point {
  return { x: x * attackOf(side), y: y * attackOf(side) };
}

/** Beside the first place in the slot that is at this x. */
export function besideSlot(slot: Slot, x: number, across: number): Point {
  const track = trackOf('home', slot);
  return track.beside(track.nearest({ x, y: track.beside(100, 0).y }), across);
}

function laneOf({ by, carry }: Leg): number {
  if (carry === 'left' || carry === 'right') return carry === 'left' ? DEKE_BESIDE : -DEKE_BESIDE;
  return by === 'C' ? 0 : by.startsWith('L') ? -BESIDE : BESIDE;
}

/** Where the leg's stroke is made. */
export function spotOf(leg: Leg): Point {
  return besideSlot(leg.by, leg.spot, laneOf(leg));
}

/** Where the leg's figure gets the puck. */
export function startOf(leg: Leg): Point {
  if (leg.carry === 'up') return besideSlot(leg.by, leg.spot - TAUGHT_CARRY, laneOf(leg));
  if (leg.carry === 'back') return besideSlot(leg.by, leg.spot + TAUGHT_CARRY, laneOf(leg));
  return leg.carry ? besideSlot(leg.by, leg.spot - DEKE_BESIDE, -laneOf(leg)) : spotOf(leg);
}

/** 1 is the left corner and -1 the right. With either, it is the one that a goalie who watched the passer has left. */
export function taughtCorner({ legs, corner }: Combination): 1 | -1 {
  if (corner !== 'either') return corner === 'left' ? 1 : -1;
  const [passer = legs[0], shooter = legs[0]] = legs.slice(-2);
  return spotOf(shooter).y > spotOf(passer).y ? 1 : -1;
}

/** The puck's way from each leg's stroke to the next figure, or into the goal. */
export function strokesOf(combination: Combination): Point[][] {
  return combination.legs.map((leg, index) => {
    const from = spotOf(leg);
    const next = combination.legs[index + 1];
    if (!next) return [from, spotInGoal('home', from, taughtCorner(combination))];
    return [from, ...(leg.isRim ? (from.y > 0 ? RIM : RIM.toReversed()) : []), startOf(next)];
  });
}

/** Who stops a combination, and where it stands to do so. */
export function defenceOf(name: CombinationName, defenders: Side): { slot: Slot; point: Point } {
  const combination = combinationOf(name);
  const { slot, leg } = combination.defence;
  const [from = { x: 0, y: 0 }, to = { x: GOAL_LINE_X, y: 0 }] = strokesOf(combination)[leg] ?? [];
  return { slot, point: turnedFor(opponentOf(defenders), nearestToLane(trackOf('away', slot), from, to)) };
}

function nearestToLane(track: Track, from: Point, to: Point): Point {
  const lane = Array.from({ length: 101 }, (_, step) => between(from, to, step / 100));
  const nearest = lane.reduce((best, point) => (track.gap(point) < track.gap(best) ? point : best));
  return track.beside(track.nearest(nearest), 0);
}
