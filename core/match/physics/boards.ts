// Everything that stands still: the boards, the posts and the cages. The rink is the same in each quarter, so each
// question is folded into the quarter where x and y are positive.
import {
  CORNER_RADIUS,
  GOAL_DEPTH,
  GOAL_LINE_X,
  GOAL_WIDTH,
  ICE_LENGTH,
  ICE_WIDTH,
  POST_RADIUS,
  type Point,
  PUCK_RADIUS,
} from '../geometry.ts';
import { clamp, length } from '../plane.ts';
import { applyContactLaw, type Contact, POST_MASS, timeToTouch } from './contact-law.ts';
import type { Puck } from './puck.ts';

export const BOARDS_RESTITUTION = 0.6;
/** Speed lost along the boards for each unit of speed changed across them. Low, so that a pass rides the corner. */
export const BOARDS_GRIP = 0.06;
/** A touch shallower than this sine loses nothing across the boards, or a riding puck would bounce without end. */
const GLANCING = 0.04;
const NET_RESTITUTION = 0.15;
/** The share of its speed along the netting that a puck keeps inside the goal. */
const NET_SLIP = 0.3;

// Where the puck's centre can go.
const LIMIT_X = ICE_LENGTH / 2 - PUCK_RADIUS;
export const LIMIT_Y = ICE_WIDTH / 2 - PUCK_RADIUS;
const CORNER_X = ICE_LENGTH / 2 - CORNER_RADIUS;
const CORNER_Y = ICE_WIDTH / 2 - CORNER_RADIUS;
const CORNER_LIMIT = CORNER_RADIUS - PUCK_RADIUS;
const CAGE_Y = GOAL_WIDTH / 2 + POST_RADIUS;
const CAGE_BACK_X = GOAL_LINE_X + GOAL_DEPTH;
const CAGE_CLEARANCE = PUCK_RADIUS + POST_RADIUS;

/** The next thing in the puck's way. */
export class Bounce implements Contact {
  surface: 'boards' | 'post' | 'net' = 'boards';
  seconds = 0.5;
  normalX = 0.5;
  normalY = 0.5;
  mass = POST_MASS;
  vx = 0;
  vy = 0;

  offer(surface: Bounce['surface'], seconds: number, normalX: number, normalY: number): void {
    if (seconds >= this.seconds) return;
    this.surface = surface;
    this.seconds = Math.max(0, seconds);
    this.normalX = normalX;
    this.normalY = normalY;
  }
}

/** Whether the puck meets anything within `seconds`; `bounce` then says what. */
export function findBounce(puck: Puck, seconds: number, bounce: Bounce): boolean {
  const endX = puck.x + puck.vx * seconds;
  const endY = puck.y + puck.vy * seconds;
  const foldX = endX < 0 ? -1 : 1;
  const foldY = endY < 0 ? -1 : 1;
  const x = puck.x * foldX;
  const y = puck.y * foldY;
  if (endY * foldY <= LIMIT_Y && Math.max(x, endX * foldX) < GOAL_LINE_X - CAGE_CLEARANCE) return false;
  bounce.seconds = seconds;
  if (depthInBoards(endX, endY) > 0) offerBoards(x, y, puck.vx * foldX, puck.vy * foldY, bounce);
  if (Math.min(y, endY * foldY) < CAGE_Y + CAGE_CLEARANCE) offerCage(x, y, puck.vx * foldX, puck.vy * foldY, bounce);
  bounce.normalX *= foldX;
  bounce.normalY *= foldY;
  return bounce.seconds < seconds;
}

function offerBoards(x: number, y: number, vx: number, vy: number, bounce: Bounce): void {
  if (vy > 0 && x + (vx * (LIMIT_Y - y)) / vy <= CORNER_X) bounce.offer('boards', (LIMIT_Y - y) / vy, 0, -1);
  else if (vx > 0 && y + (vy * (LIMIT_X - x)) / vx <= CORNER_Y) bounce.offer('boards', (LIMIT_X - x) / vx, -1, 0);
  else {
    const outX = x - CORNER_X;
    const outY = y - CORNER_Y;
    const squared = vx * vx + vy * vy;
    const leaving = outX * vx + outY * vy;
    const room = leaving * leaving - squared * (outX * outX + outY * outY - CORNER_LIMIT * CORNER_LIMIT);
    const seconds = (Math.sqrt(Math.max(0, room)) - leaving) / squared;
    const [atX, atY] = [Math.max(0, outX + vx * seconds), Math.max(0, outY + vy * seconds)];
    if (atX * vx + atY * vy > 0) bounce.offer('boards', seconds, -atX / length(atX, atY), -atY / length(atX, atY));
  }
}

function offerCage(x: number, y: number, vx: number, vy: number, bounce: Bounce): void {
  offerUpright('post', x - GOAL_LINE_X, y - CAGE_Y, vx, vy, bounce);
  offerUpright('net', x - CAGE_BACK_X, y - CAGE_Y, vx, vy, bounce);
  const toSide = timeToWall(y - CAGE_Y, vy);
  const sideX = x + vx * toSide;
  if (sideX >= GOAL_LINE_X && sideX <= CAGE_BACK_X) bounce.offer('net', toSide, 0, Math.sign(y - CAGE_Y));
  const toBack = timeToWall(x - CAGE_BACK_X, vx);
  if (Math.abs(y + vy * toBack) <= CAGE_Y) bounce.offer('net', toBack, Math.sign(x - CAGE_BACK_X), 0);
}

function timeToWall(offset: number, velocity: number): number {
  return offset * velocity < 0 ? Math.max(0, Math.abs(offset) - CAGE_CLEARANCE) / Math.abs(velocity) : Infinity;
}

function offerUpright(surface: 'post' | 'net', x: number, y: number, vx: number, vy: number, bounce: Bounce): void {
  const seconds = timeToTouch(x, y, vx, vy, CAGE_CLEARANCE);
  if (seconds >= bounce.seconds) return;
  const apart = length(x + vx * seconds, y + vy * seconds);
  bounce.offer(surface, seconds, (x + vx * seconds) / apart, (y + vy * seconds) / apart);
}

/** Turns a puck that has reached the bounce. Gives its closing speed, or 0 for a glancing touch. */
export function rebound(puck: Puck, bounce: Bounce): number {
  const { normalX, normalY } = bounce;
  const closing = -(puck.vx * normalX + puck.vy * normalY);
  if (closing <= 0) return 0;
  if (bounce.surface === 'post') {
    applyContactLaw(puck, bounce);
    return closing;
  }
  const least = GLANCING * puck.speed;
  const restitution = bounce.surface === 'net' ? NET_RESTITUTION : BOARDS_RESTITUTION;
  const leaving = Math.max(closing * restitution, Math.min(closing, least));
  const along = puck.vy * normalX - puck.vx * normalY;
  const kept = isInCage(puck)
    ? along * NET_SLIP
    : Math.sign(along) * Math.max(0, Math.abs(along) - BOARDS_GRIP * (closing + leaving));
  puck.vx = normalX * leaving - normalY * kept;
  puck.vy = normalY * leaving + normalX * kept;
  return closing > 2 * least ? closing : 0;
}

/** How far a puck at this point would be sunk in the boards. Negative on open ice. */
export function depthInBoards(x: number, y: number): number {
  const outX = Math.abs(x) - CORNER_X;
  const outY = Math.abs(y) - CORNER_Y;
  return (outX > 0 && outY > 0 ? length(outX, outY) : Math.max(outX, outY)) - CORNER_LIMIT;
}

/** Moves a puck that is sunk in the boards or a cage straight out, and says whether it had to. */
export function freeFromBoards(puck: Point): boolean {
  const foldX = puck.x < 0 ? -1 : 1;
  const foldY = puck.y < 0 ? -1 : 1;
  const x = puck.x * foldX;
  const y = puck.y * foldY;
  const sunk = depthInBoards(x, y) > 1e-6;
  if (!sunk && x < GOAL_LINE_X - CAGE_CLEARANCE) return false;
  const nearerBack = Math.abs(x - CAGE_BACK_X) < CAGE_Y - y || (x > CAGE_BACK_X && y < CAGE_Y);
  const fromX = sunk ? Math.min(x, CORNER_X) : nearerBack ? CAGE_BACK_X : clamp(x, GOAL_LINE_X, CAGE_BACK_X);
  const fromY = sunk ? Math.min(y, CORNER_Y) : nearerBack ? y : CAGE_Y;
  const apart = length(x - fromX, y - fromY);
  if (!sunk && apart > CAGE_CLEARANCE - 1e-6) return false;
  const scale = (sunk ? CORNER_LIMIT : CAGE_CLEARANCE) / apart;
  puck.x = (fromX + (x - fromX) * scale) * foldX;
  puck.y = (fromY + (y - fromY) * scale) * foldY;
  return true;
}

export function isInCage({ x, y }: Point): boolean {
  return Math.abs(x) > GOAL_LINE_X && Math.abs(x) < CAGE_BACK_X && Math.abs(y) < CAGE_Y;
}

/** The whole puck is over a goal line, inside the cage. */
export function isInGoal(puck: Point): boolean {
  return Math.abs(puck.x) > GOAL_LINE_X + PUCK_RADIUS && isInCage(puck);
}
