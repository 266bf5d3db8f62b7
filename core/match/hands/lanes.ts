// Reading the ice: which ways are open. People's strokes and the computer's choices both rest on this.
import { BLADE_REACH, GOAL_DEPTH, GOAL_LINE_X, GOAL_WIDTH, type Point, PUCK_RADIUS } from '../geometry.ts';
import { BLADE_TOUCH, BODY_TOUCH } from '../physics/figure.ts';
import { Bearing, type Track } from '../physics/track.ts';
import { clamp, length } from '../plane.ts';
import type { Side } from '../sides.ts';
import type { Frame } from '../view.ts';

/** The furthest from the goal's middle that a straight shot goes in without touching a post. */
export const GOAL_CORNER_Y = GOAL_WIDTH / 2 - PUCK_RADIUS;
/** A lane with this much room to spare is as open as any. */
const WIDE_OPEN = 50;

const bearing = new Bearing();

/** The sign of x towards the goal that a side attacks. */
export function attackOf(side: Side): number {
  return side === 'home' ? 1 : -1;
}

/** The room that a puck would have between two points, in units: negative if a figure is in the way. */
export function roomBetween(frame: Frame, from: Point, to: Point, passer: number, receiver = passer): number {
  const span = length(to.x - from.x, to.y - from.y) || 1;
  const wayX = (to.x - from.x) / span;
  const wayY = (to.y - from.y) / span;
  let room = WIDE_OPEN;
  for (let index = 0; index < frame.figures.length; index++) {
    const figure = frame.figures[index];
    if (!figure || index === passer || index === receiver) continue;
    const x = figure.x - from.x;
    const y = figure.y - from.y;
    const toBody = gapToLane(x, y, wayX, wayY, span);
    if (toBody - BLADE_REACH - BLADE_TOUCH > room) continue;
    const bladeX = x + BLADE_REACH * Math.cos(figure.angle);
    const bladeY = y + BLADE_REACH * Math.sin(figure.angle);
    room = Math.min(room, toBody - BODY_TOUCH, gapToLane(bladeX, bladeY, wayX, wayY, span) - BLADE_TOUCH);
  }
  return room;
}

function gapToLane(x: number, y: number, wayX: number, wayY: number, span: number): number {
  const along = x * wayX + y * wayY;
  // What the puck is already leaving behind cannot stop it.
  if (along < 0) return Infinity;
  const nearest = Math.min(along, span);
  return length(x - wayX * nearest, y - wayY * nearest);
}

/** Whether a blade from this slot reaches behind the puck to send it that way. It cannot pull a wide puck in. */
export function canSend(track: Track, from: Point, to: Point): boolean {
  const scale = BLADE_TOUCH / (length(to.x - from.x, to.y - from.y) || 1);
  return track.bear(from.x - (to.x - from.x) * scale, from.y - (to.y - from.y) * scale, bearing) < BLADE_REACH - 1;
}

/** Whether a cage stands between two points. */
export function cageBetween(from: Point, to: Point): boolean {
  if (Math.max(Math.abs(from.x), Math.abs(to.x)) < GOAL_LINE_X - BLADE_TOUCH) return false;
  for (let share = 0.1; share < 1; share += 0.1) {
    const depth = Math.abs(from.x + (to.x - from.x) * share) - GOAL_LINE_X;
    const wide = Math.abs(from.y + (to.y - from.y) * share) - GOAL_WIDTH / 2;
    if (depth > -BLADE_TOUCH && depth < GOAL_DEPTH + BLADE_TOUCH && wide < BLADE_TOUCH + 5) return true;
  }
  return false;
}

/** The point on the goal line for a shot from `from`: -1 and 1 are just inside the posts, as the shooter sees them. */
export function spotInGoal(side: Side, from: Point, corner: number): Point {
  const x = attackOf(side) * GOAL_LINE_X;
  // From an angle the posts hide more of the mouth.
  const slant = length(x - from.x, from.y) / Math.max(1, Math.abs(x - from.x));
  return { x, y: corner * clamp(GOAL_WIDTH / 2 + 4 - BLADE_TOUCH * slant, 0, GOAL_CORNER_Y) };
}

export interface Opening extends Point {
  room: number;
}

/** The part of the goal that a shot has most room to reach. */
export function openingInGoal(frame: Frame, side: Side, from: Point, shooter: number): Opening {
  let best: Opening = { x: 0, y: 0, room: -Infinity };
  for (let corner = -1; corner <= 1; corner++) {
    const { x, y } = spotInGoal(side, from, corner);
    const room = roomBetween(frame, from, { x, y }, shooter) + (corner === 0 ? 1 : 0);
    if (room > best.room) best = { x, y, room };
  }
  return best;
}
