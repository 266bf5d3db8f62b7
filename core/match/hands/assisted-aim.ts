// Assisted aims for the player: it reads the opponents, and picks the open corner and the open team-mate.
import { GOAL_LINE_X, type Point } from '../geometry.ts';
import { trackOf } from '../physics/track.ts';
import { clamp, distance, length, shortTurn } from '../plane.ts';
import { figureIndex, type Side, SKATERS, type Slot } from '../sides.ts';
import type { Frame } from '../view.ts';
import { HELD, type Heading } from './aim.ts';
import { attackOf, GOAL_CORNER_Y, openingInGoal, spotInGoal } from './lanes.ts';
import { bestPass, type Pass, rim } from './passes.ts';

/** A pointer this near the goal line, or past it, aims a shot exactly. */
const POINTING_AT_GOAL = 100;
/** How much a pass to each team-mate is liked, in units of room. */
const LIKING: Record<Slot, number> = { G: 0, LD: 0, RD: 0, C: 45, LW: 25, RW: 25 };

// What counts against a team-mate, in units of distance. Keys give only eight directions, so within a cone the nearer
// of two is meant, and outside it the angle soon rules.
const CONE = 0.42;
const ANGLE_COST = 450;
const OUTSIDE_CONE = 5;
const POINTER_COST = 10;
/** From here on, a wing that passes towards the end boards sends the puck round them. */
const RIM_FROM_X = 380;

/** The corner that is held, or else the open side. */
export function aimShot(frame: Frame, side: Side, shooter: Slot, from: Point, { moveY, pointer }: Heading): Point {
  const goalX = attackOf(side) * GOAL_LINE_X;
  if (
    pointer &&
    pointer.x * attackOf(side) > GOAL_LINE_X - POINTING_AT_GOAL &&
    Math.abs(pointer.y) < 3 * GOAL_CORNER_Y
  ) {
    return { x: goalX, y: clamp(pointer.y, -GOAL_CORNER_Y, GOAL_CORNER_Y) };
  }
  if (!pointer && Math.abs(moveY) > HELD) return spotInGoal(side, from, Math.sign(moveY));
  return openingInGoal(frame, side, from, figureIndex(side, shooter));
}

/** The pass to the team-mate who lies in the held direction or nearest the pointer, or else the most useful open one. */
export function aimPass(
  frame: Frame,
  side: Side,
  passer: Slot,
  from: Point,
  { moveX, moveY, pointer }: Heading,
  isOnTable: (slot: Slot) => boolean,
): Pass | null {
  const isHeld = !pointer && length(moveX, moveY) > HELD;
  const misfit = (to: Point): number => {
    const angle = Math.abs(shortTurn(Math.atan2(to.y - from.y, to.x - from.x) - Math.atan2(moveY, moveX)));
    return ANGLE_COST * (angle + OUTSIDE_CONE * Math.max(0, angle - CONE));
  };
  let best: Pass | null = null;
  let bestFit = -Infinity;
  for (const slot of SKATERS) {
    const mate = frame.figures[figureIndex(side, slot)];
    if (!mate || slot === passer || !isOnTable(slot)) continue;
    const isOtherWing = passer.endsWith('W') && slot.endsWith('W');
    const isIntoCorner = isHeld && moveX * attackOf(side) > Math.abs(moveY) && from.x * attackOf(side) > RIM_FROM_X;
    const round = isOtherWing && isIntoCorner ? rim(side, from, slot) : null;
    if (round) return round;
    const pass = bestPass(frame, side, passer, from, slot, trackOf(side, slot).nearest(mate));
    let fit = pass.worth + LIKING[slot];
    if (pointer) fit = pass.worth - POINTER_COST * distance(pointer, mate);
    else if (isHeld) fit -= Math.min(misfit(mate), misfit(pass.arrival)) + distance(from, mate);
    if (fit <= bestFit) continue;
    best = pass;
    bestFit = fit;
  }
  return best;
}
