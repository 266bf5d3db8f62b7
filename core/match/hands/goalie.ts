import { GOAL_LINE_X } from '../geometry.ts';
import type { Puck } from '../physics/puck.ts';
import { clamp } from '../plane.ts';
import type { Side } from '../sides.ts';
import { attackOf } from './lanes.ts';

/** How late a goalie that is left to itself sees the puck, in seconds. */
export const GOALIE_DELAY = 0.2;
const GOALIE_X = 420;
/** A puck that comes at the goal faster than this is read as a shot, in units a second. */
const SHOT_SPEED = 250;

/** The y at which a side's goalie should stand for a puck: in a shot's path, or else between puck and goal. */
export function goalieY(side: Side, puck: Readonly<Pick<Puck, 'x' | 'y' | 'vx' | 'vy'>>): number {
  const out = puck.x * attackOf(side) + GOALIE_X;
  const closing = -puck.vx * attackOf(side);
  if (out > 0 && closing > SHOT_SPEED) {
    const atLine = puck.y + (puck.vy * (out + GOAL_LINE_X - GOALIE_X)) / closing;
    if (Math.abs(atLine) < 90) return puck.y + (puck.vy * out) / closing;
  }
  const depth = GOAL_LINE_X - GOALIE_X;
  return clamp((puck.y * depth) / (Math.max(0, out) + depth), -70, 70);
}
