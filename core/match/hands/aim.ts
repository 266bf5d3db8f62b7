// Where a Standard stroke goes. Nothing here looks at an opponent: finding the gap is the player's job.
import { ICE_WIDTH, type Point } from '../geometry.ts';
import { trackOf } from '../physics/track.ts';
import { clamp, distance, length, shortTurn } from '../plane.ts';
import { figureIndex, type Side, SKATERS, type Slot } from '../sides.ts';
import type { StrokeKind } from '../stroke.ts';
import type { Frame } from '../view.ts';
import { attackOf, cageBetween, spotInGoal } from './lanes.ts';
import { bank, type Pass, rim, STAND_BACK, straightPass } from './passes.ts';

/** A stick or key counts as held from this far over. */
export const HELD = 0.3;
/** A pointer this near a team-mate, or the boards of a pass to it, means that pass. In units. */
const POINTER_SNAP = 110;
/** Keys give only eight directions. Of two lanes that lie alike the shorter is meant: radians for each unit. */
const LENGTH_COST = 0.0006;
/** And a straight one is meant before one off the boards, and the centre before the far wing, in radians. */
const DETOUR_COST = 0.12;
const ACROSS_COST = 0.4;
/** A tapped straight pass is soft enough to trap: this share of an Assisted one. But a wing's to the centre races the goalie. */
const TAPPED_PASS = 0.8;
/** From here on, a wing can send the puck round behind the goal. */
const RIM_FROM_X = 200;
/** A shot is softer than this and harder than that only by the player's rating, in units a second. */
const TAPPED_SHOT = 2050;
const HARDEST_SHOT = 4950;
/** A key aims this share of the way to the post, so that a hand's stray seldom takes the shot wide. */
const KEYED_CORNER = 0.88;
/** A pass to nobody, in units a second. */
const DUMP_SPEED = 1400;
/** What a full wind-up adds to a pass, as a share of a tap's speed. */
const HARD_PASS = 0.9;
/** A pass that is turned by less than this many radians is still for its receiver. */
export const STILL_THAT_PASS = 0.3;
/** A direction is aimed as a point this far off, in units. */
const FAR = 1000;

/** What the player is pointing at. */
export interface Heading {
  moveX: number;
  moveY: number;
  pointer: Point | null;
}

/** A stroke as it is asked for. */
export interface Intent {
  /** The point that the puck is sent at. */
  target: Point;
  /** Of a tap and of a full wind-up, in units a second. */
  softest: number;
  hardest: number;
  pass: Pass | null;
}

/** Who plays the puck, from where, and which team-mates are on the table. */
export interface Situation {
  frame: Frame;
  side: Side;
  slot: Slot;
  from: Point;
  mates?: readonly Slot[];
}

export function intentOf(kind: StrokeKind, situation: Situation, heading: Heading): Intent {
  const { side, from } = situation;
  if (kind === 'shot') {
    const target = heading.pointer ?? spotInGoal(side, from, KEYED_CORNER * clamp(heading.moveY * Math.SQRT2, -1, 1));
    return { target, softest: TAPPED_SHOT, hardest: HARDEST_SHOT, pass: null };
  }
  const isHeld = length(heading.moveX, heading.moveY) > HELD;
  const held = isHeld ? Math.atan2(heading.moveY, heading.moveX) : Math.atan2(0, attackOf(side));
  const lanes = passLanes(situation);
  const pass = heading.pointer ? lanePointedAt(lanes, heading.pointer) : laneTowards(lanes, from, held);
  const target = pass?.target ?? heading.pointer ?? ahead(from, held);
  const softest = pass?.speed ?? DUMP_SPEED;
  return { target, softest, hardest: softest * (1 + HARD_PASS), pass };
}

/** Every pass that can be asked for: to each team-mate's blade, off the boards to a wing, and round behind the goal. */
export function passLanes({ frame, side, slot, from, mates = SKATERS }: Situation): Pass[] {
  const lanes: Pass[] = [];
  for (const receiver of mates) {
    const mate = frame.figures[figureIndex(side, receiver)];
    if (!mate || receiver === slot) continue;
    const straight = straightPass(side, from, receiver, trackOf(side, receiver).nearest(mate) + STAND_BACK);
    const pace = receiver === 'C' && slot.endsWith('W') ? 1 : TAPPED_PASS;
    if (!cageBetween(from, straight.arrival)) lanes.push({ ...straight, speed: straight.speed * pace });
    if (!receiver.endsWith('W')) continue;
    const isRim = slot.endsWith('W') && from.x * attackOf(side) > RIM_FROM_X;
    const isSameSide = slot.endsWith('D') && from.y * mate.y > 0;
    const detour = isRim ? rim(side, from, receiver) : isSameSide ? bank(from, straight) : null;
    if (detour) lanes.push(detour);
  }
  return lanes;
}

/** The lane that a direction picks. */
export function laneTowards(lanes: readonly Pass[], from: Point, angle: number): Pass | null {
  return leastOf(lanes, Infinity, ({ route, target, arrival }) => {
    const misfit = Math.abs(shortTurn(angleTo(from, target) - angle));
    if (route === 'rim') return misfit + DETOUR_COST;
    const isAcross = Math.abs(arrival.y - from.y) > ICE_WIDTH * 0.65;
    const detour = route === 'bank' ? DETOUR_COST : isAcross ? ACROSS_COST : 0;
    return misfit + LENGTH_COST * distance(from, arrival) + detour;
  });
}

function lanePointedAt(lanes: readonly Pass[], pointer: Point): Pass | null {
  return leastOf(lanes, POINTER_SNAP, ({ target }) => distance(pointer, target));
}

function leastOf(lanes: readonly Pass[], limit: number, costOf: (lane: Pass) => number): Pass | null {
  let best: Pass | null = null;
  let least = limit;
  for (const lane of lanes) {
    const cost = costOf(lane);
    if (cost >= least) continue;
    best = lane;
    least = cost;
  }
  return best;
}

/** The same stroke, turned by so many radians. */
export function turned(intent: Intent, from: Point, radians: number): Intent {
  if (radians === 0) return intent;
  const pass = Math.abs(radians) < STILL_THAT_PASS ? intent.pass : null;
  return { ...intent, target: ahead(from, angleTo(from, intent.target) + radians), pass };
}

function ahead({ x, y }: Point, angle: number): Point {
  return { x: x + FAR * Math.cos(angle), y: y + FAR * Math.sin(angle) };
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
