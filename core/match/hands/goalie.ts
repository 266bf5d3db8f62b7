import type { Random } from '../../random.ts';
import { GOAL_LINE_X, GOAL_WIDTH } from '../geometry.ts';
import type { Puck } from '../physics/puck.ts';
import { clamp } from '../plane.ts';
import type { Side } from '../sides.ts';
import { attackOf } from './lanes.ts';

/** How late a goalie that is left to itself sees the puck, in seconds. */
export const GOALIE_DELAY = 0.17;
/** And how late it sees where a shot is being wound up. */
export const READING_DELAY = 0.18;
export const GOALIE_X = 420;
/** A puck that comes at the goal faster than this is read as a shot, in units a second. */
const SHOT_SPEED = 250;
/** A puck further out than this is on the wing. */
export const WING_Y = 200;

/** How a goalie leans for a while. Lined up exactly it would cover nearly everything, and no hand is that steady. */
export interface Lean {
  /** How far it follows a puck out on the wing: a goalie that waits for the pass leaves the short side open. */
  reach: number;
  /** How far it stands off the line, in units. */
  offset: number;
  /** It is watching the shooter's blade, and not only the puck. */
  reads?: boolean;
}

/** How long a goalie keeps a lean, in seconds. */
export const LEAN_SECONDS = 0.9;
const FULL_REACH = 70;
/** The most that a goalie falls short of the post, and stands off the line, in units. */
const MOST_SHORTFALL = 55;
const MOST_OFFSET = 22;
/** The share of the time that it does not read a wind-up. */
const INATTENTION = 0.2;

/** `slack` is 1 for a goalie of ordinary care. */
export function freshLean(random: Random, slack: number): Lean {
  const shortfall = MOST_SHORTFALL * slack ** 0.8 * random();
  return {
    reach: FULL_REACH - shortfall,
    offset: MOST_OFFSET * slack * (2 * random() - 1),
    reads: random() > INATTENTION * slack,
  };
}

/** A goalie of ordinary care begins to line up exactly on a puck that has lain for this many seconds, and takes that many. */
const STEADIES_FROM = 0.9;
const STEADYING = 0.3;

/** Dawdling lets the goalie get set, so it pays to play the puck at once or to keep it moving. */
export function steadied(lean: Lean, slack: number, stillSeconds: number): Lean {
  const steadiness = clamp((stillSeconds - STEADIES_FROM * slack) / STEADYING, 0, 1);
  if (steadiness === 0) return lean;
  const reach = lean.reach + steadiness * (FULL_REACH - lean.reach);
  return { reach, offset: lean.offset * (1 - steadiness), reads: true };
}

/**
 * The y at which a side's goalie stands for a puck: in the path of a shot, or of one that it has read from the wind-up;
 * or else between puck and goal, drawn towards where it `expects` the play to end.
 */
export function goalieY(
  side: Side,
  puck: Readonly<Puck>,
  lean: Lean,
  reading: number | null = null,
  expects: { y: number; trust: number } | null = null,
): number {
  const depth = GOAL_LINE_X - GOALIE_X;
  const out = puck.x * attackOf(side) + GOALIE_X;
  const crossing = (wayX: number, wayY: number): number | null => {
    const slope = wayY / (-wayX * attackOf(side));
    const isOnGoal = out > 0 && wayX * attackOf(side) < 0 && Math.abs(puck.y + slope * (out + depth)) < GOAL_WIDTH / 2;
    return isOnGoal ? clamp(puck.y + slope * out, -FULL_REACH, FULL_REACH) : null;
  };
  const inFlight = Math.abs(puck.vx) > SHOT_SPEED ? crossing(puck.vx, puck.vy) : null;
  const path = inFlight ?? (reading !== null && lean.reads ? crossing(Math.cos(reading), Math.sin(reading)) : null);
  if (path !== null) return path;
  const inLine = (puck.y * depth) / (Math.max(0, out) + depth);
  const y = Math.abs(puck.y) > WING_Y ? clamp(inLine, -lean.reach, lean.reach) : inLine + lean.offset;
  return clamp(expects ? y + expects.trust * (expects.y - y) : y, -FULL_REACH, FULL_REACH);
}
