import { GOAL_LINE_X, type Point } from '../geometry.ts';
import { TRACKS } from '../physics/track.ts';
import { clamp, distance, length } from '../plane.ts';
import { figureIndex, type Side, SKATERS, type Slot } from '../sides.ts';
import type { Frame } from '../view.ts';
import { attackOf, GOAL_CORNER_Y, openingInGoal, spotInGoal } from './lanes.ts';
import { bestPass, type Pass } from './passes.ts';

/** A stick or key counts as held from this far over. */
export const HELD = 0.3;
/** A pointer this near the goal line, or past it, aims a shot exactly. */
const POINTING_AT_GOAL = 100;
/** With no direction held, how much a pass to each team-mate is liked, in units of room. */
const LIKING: Record<Slot, number> = { G: 0, LD: 0, RD: 0, C: 45, LW: 25, RW: 25 };

/** What the player is pointing at. */
export interface Heading {
  moveX: number;
  moveY: number;
  pointer: Point | null;
}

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
  const held = length(moveX, moveY);
  let best: Pass | null = null;
  let bestFit = -Infinity;
  for (const slot of SKATERS) {
    const mate = frame.figures[figureIndex(side, slot)];
    if (!mate || slot === passer || !isOnTable(slot)) continue;
    let fit = LIKING[slot];
    if (pointer) fit = -10 * distance(pointer, mate);
    else if (held > HELD) {
      const cosine = ((mate.x - from.x) * moveX + (mate.y - from.y) * moveY) / (distance(from, mate) * held || 1);
      // Of two in much the same direction, the nearer is meant.
      fit = -1500 * Math.acos(clamp(cosine, -1, 1)) - distance(from, mate) / 2;
    }
    const pass = bestPass(frame, side, passer, from, slot, TRACKS[side][slot].nearest(mate));
    if (fit + pass.worth <= bestFit) continue;
    best = pass;
    bestFit = fit + pass.worth;
  }
  return best;
}
