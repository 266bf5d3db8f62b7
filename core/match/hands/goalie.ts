import type { Random } from '../../random.ts';
import { GOAL_LINE_X, GOAL_WIDTH } from '../geometry.ts';
import type { Puck } from '../physics/puck.ts';
import { clamp } from '../plane.ts';
import type { Side } from '../sides.ts';
import { attackOf } from './lanes.ts';

/** How late a goalie that is left to itself sees the puck, in seconds. */
export const GOALIE_DELAY = 0.17;
const GOALIE_X = 420;
/** A puck that comes at the goal faster than this is read as a shot, in units a second. */
const SHOT_SPEED = 250;
/** A puck further out than this is on the wing. */
const WING_Y = 200;

/** How a goalie leans for a while. Lined up exactly it would cover nearly everything, and no hand is that steady. */
export interface Lean {
  /** How far it follows a puck out on the wing: a goalie that waits for the pass leaves the short side open. */
  reach: number;
  /** How far it stands off the line, in units. */
  offset: number;
}

/** How long a goalie keeps a lean, in seconds. */
export const LEAN_SECONDS = 0.9;
const FULL_REACH = 70;
/** The most that a goalie falls short of the post, and stands off the line, in units. */
const MOST_SHORTFALL = 55;
const MOST_OFFSET = 16;

/** `slack` is 1 for a goalie of ordinary care. */
export function freshLean(random: Random, slack: number): Lean {
  const shortfall = MOST_SHORTFALL * slack ** 0.3 * random();
  return { reach: FULL_REACH - shortfall, offset: MOST_OFFSET * slack * (2 * random() - 1) };
}

/** The y at which a side's goalie stands for a puck: in a shot's path, or else between puck and goal. */
export function goalieY(side: Side, puck: Readonly<Puck>, lean: Lean): number {
  const depth = GOAL_LINE_X - GOALIE_X;
  const out = puck.x * attackOf(side) + GOALIE_X;
  const closing = -puck.vx * attackOf(side);
  if (out > 0 && closing > SHOT_SPEED && Math.abs(puck.y + (puck.vy * (out + depth)) / closing) < GOAL_WIDTH / 2) {
    return clamp(puck.y + (puck.vy * out) / closing, -FULL_REACH, FULL_REACH);
  }
  const inLine = (puck.y * depth) / (Math.max(0, out) + depth);
  return Math.abs(puck.y) > WING_Y
    ? clamp(inLine, -lean.reach, lean.reach)
    : clamp(inLine + lean.offset, -FULL_REACH, FULL_REACH);
}
