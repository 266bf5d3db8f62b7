import { GOAL_DEPTH, GOAL_LINE_X, type Point } from '../geometry.ts';
import { BOARDS_GRIP, BOARDS_RESTITUTION, LIMIT_Y } from '../physics/boards.ts';
import { stride } from '../physics/forecast.ts';
import { ICE_DRAG, ICE_FRICTION, Puck } from '../physics/puck.ts';
import { Bearing, trackOf } from '../physics/track.ts';
import { clamp, distance, length } from '../plane.ts';
import { figureIndex, type Side, type Slot } from '../sides.ts';
import type { Frame } from '../view.ts';
import { attackOf, cageBetween, canSend, roomBetween } from './lanes.ts';

/** A pass should still be this fast when it arrives, in units a second. */
const ARRIVAL_SPEED = 1150;
const RIM_SPEED = 3000;
/** A rim that is struck at less than this share of its speed would die behind the goal. */
export const RIM_POWER = 0.75;
/** The ways that a rim may start, in radians from straight up the ice towards the far wing. */
const RIM_FAN = [-0.5, -0.3, -0.1, 0.15, 0.5, 0.85, 1.1, 1.3, 1.5];
/** The places in the receiver's slot that a pass may go to, from where it stands. */
const LEADS = [60, 0, 120, -60, 180, -120];
const BANK_LEADS = [60, -40, 160];
/** A receiver stands this far behind the puck's path, with its blade in it. */
export const STAND_BACK = 60;
/** How far to the passer's side of the receiver's slot a pass is aimed. */
const NEAR_SIDE = 35;
/** Room that a bank or a rim must gain over a straight pass to be chosen. */
const DETOUR_COST = 12;
/** With this much room no other straight pass is looked for, and with less than this a detour is. */
const ROOMY = 25;
const TIGHT = 6;
/** The worth of a pass into the cage: so low that a held direction picks someone else. */
const HOPELESS = -3000;
/** What it costs a pass that the puck must first be worked into place. */
const SET_UP_COST = 55;

export interface Pass {
  receiver: Slot;
  route: 'straight' | 'bank' | 'rim';
  /** Where the puck is sent: the receiver, or a point on the boards. */
  target: Point;
  /** Where it meets the receiver. */
  arrival: Point;
  /** Where in its slot the receiver should wait. */
  standAt: number;
  speed: number;
  /** The room in its lane, less what its awkwardness costs. */
  worth: number;
}

const bearing = new Bearing();
const ghost = new Puck();

/** The best way to get the puck from `from` to a team-mate who stands at `along` in its slot. */
export function bestPass(frame: Frame, side: Side, passer: Slot, from: Point, receiver: Slot, along: number): Pass {
  const sender = figureIndex(side, passer);
  const taker = figureIndex(side, receiver);
  const awkwardness = (target: Point): number => (canSend(trackOf(side, passer), from, target) ? 0 : SET_UP_COST);
  const straight = (lead: number): Pass => {
    const pass = straightPass(side, from, receiver, along + lead);
    const room = cageBetween(from, pass.arrival) ? HOPELESS : roomBetween(frame, from, pass.arrival, sender, taker);
    pass.worth = room - Math.abs(lead - STAND_BACK) / 12 - awkwardness(pass.arrival);
    return pass;
  };
  let best = straight(STAND_BACK);
  for (let index = 1; index < LEADS.length && best.worth < ROOMY; index++) {
    best = better(best, straight(LEADS[index] ?? 0));
  }
  if (best.worth > TIGHT) return best;
  const isWingToWing = passer.endsWith('W') && receiver.endsWith('W');
  const isRim = isWingToWing && from.x * attackOf(side) > 0;
  const detours = isRim
    ? [rim(side, from, receiver)]
    : BANK_LEADS.map((lead) => {
        const pass = bank(from, straight(lead));
        return pass && { ...pass, worth: roomFor(frame, side, passer, from, pass) - DETOUR_COST };
      });
  for (const detour of detours)
    best = better(best, detour && { ...detour, worth: detour.worth - awkwardness(detour.target) });
  return best;
}

/** Straight to a place in the receiver's slot, whatever is in the way. */
export function straightPass(side: Side, from: Point, receiver: Slot, along: number): Pass {
  const track = trackOf(side, receiver);
  track.bear(from.x, from.y, bearing);
  const meeting = clamp(along, STAND_BACK, track.length - 40);
  const arrival = track.beside(meeting, clamp(bearing.across, -NEAR_SIDE, NEAR_SIDE));
  const speed = speedFor(distance(from, arrival));
  return { receiver, route: 'straight', target: arrival, arrival, standAt: meeting - STAND_BACK, speed, worth: 0 };
}

/** The room in a pass's lane, in units. Round the boards, only the way there is looked at. */
export function roomFor(frame: Frame, side: Side, passer: Slot, from: Point, pass: Pass): number {
  const sender = figureIndex(side, passer);
  const taker = figureIndex(side, pass.receiver);
  const room = roomBetween(frame, from, pass.target, sender, taker);
  return pass.route === 'bank' ? Math.min(room, roomBetween(frame, pass.target, pass.arrival, sender, taker)) : room;
}

/** From letting a straight pass go until its receiver should let a one-timer go. */
export function flightSeconds(from: Point, { arrival, speed }: Pass): number {
  return distance(from, arrival) / speed;
}

function better(pass: Pass, other: Pass | null): Pass {
  return other && other.worth > pass.worth ? other : pass;
}

function speedFor(units: number): number {
  return Math.sqrt(ARRIVAL_SPEED ** 2 + 2 * ICE_FRICTION * units) + ICE_DRAG * units;
}

/** The same pass off the nearer side boards, which give back only part of the speed across them. */
export function bank(from: Point, straight: Pass): Pass | null {
  const { arrival } = straight;
  const boardsY = Math.sign(from.y + arrival.y) * LIMIT_Y;
  const wayIn = Math.abs(boardsY - from.y);
  const wayOut = Math.abs(boardsY - arrival.y) / BOARDS_RESTITUTION;
  const run = Math.abs(arrival.x - from.x) + BOARDS_GRIP * (1 + BOARDS_RESTITUTION) * wayOut;
  const target = { x: from.x + (Math.sign(arrival.x - from.x) * run * wayIn) / (wayIn + wayOut), y: boardsY };
  if (wayIn < 6 || run < wayIn + wayOut || Math.abs(target.x) > GOAL_LINE_X) return null;
  if (cageBetween(from, target) || cageBetween(target, arrival)) return null;
  const speed = 1.1 * speedFor(length(run, wayIn + wayOut));
  return { ...straight, route: 'bank', target, speed };
}

/** Round the boards behind the goal. Tries a fan of directions, and takes the one that comes round fastest. */
export function rim(side: Side, from: Point, receiver: Slot): Pass | null {
  const attack = attackOf(side);
  const track = trackOf(side, receiver);
  const farSide = Math.sign(track.beside(0, 0).y);

  let best: Pass | null = null;
  let bestSpeed = 100;
  for (const turn of RIM_FAN) {
    const angle = farSide * turn;
    const [wayX, wayY] = [attack * Math.cos(angle), Math.sin(angle)];
    ghost.set(from.x, from.y, wayX * RIM_SPEED * RIM_POWER, wayY * RIM_SPEED * RIM_POWER);
    let deepest = 0;
    while (ghost.speed > bestSpeed && !(ghost.y * farSide > 250 && ghost.x * attack < 450)) {
      stride(ghost);
      deepest = Math.max(deepest, ghost.x * attack);
    }
    // One that crossed in front of the goal would take the direction that means the centre.
    if (ghost.speed <= bestSpeed || ghost.y * farSide < 300 || deepest < GOAL_LINE_X + GOAL_DEPTH) continue;
    bestSpeed = ghost.speed;
    const arrival = { x: ghost.x, y: ghost.y };
    const target = { x: from.x + wayX * 300, y: from.y + wayY * 300 };
    const standAt = track.nearest(arrival) - 2 * STAND_BACK;
    best = { receiver, route: 'rim', target, arrival, standAt, speed: RIM_SPEED, worth: 0 };
  }
  return best;
}
