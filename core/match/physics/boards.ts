// Everything that stands still: where the boards, the posts and the cages are, and how the puck comes off them.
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
import { length } from '../plane.ts';
import { type Barrier, type Bounce, CAGE_CLEARANCE, CORNER_LIMIT, Corner, Straight, Upright } from './barrier.ts';
import { applyContactLaw } from './contact-law.ts';
import { Puck } from './puck.ts';

export const BOARDS_RESTITUTION = 0.6;
/** Speed lost along the boards for each unit of speed changed across them. Low, so that a pass rides the corner. */
export const BOARDS_GRIP = 0.06;
/** A touch shallower than this sine loses nothing across the boards, or a riding puck would bounce without end. */
const GLANCING = 0.04;
const NET_RESTITUTION = 0.1;
/** The share of its speed along the netting that a puck keeps inside the goal. */
const NET_SLIP = 0.3;

/** How far from the long axis the puck's centre can go. */
export const LIMIT_Y = ICE_WIDTH / 2 - PUCK_RADIUS;
const CORNER_X = ICE_LENGTH / 2 - CORNER_RADIUS;
const CORNER_Y = ICE_WIDTH / 2 - CORNER_RADIUS;
const CAGE_Y = GOAL_WIDTH / 2 + POST_RADIUS;
const CAGE_BACK_X = GOAL_LINE_X + GOAL_DEPTH;

const sideBoards = (flank: number): Barrier =>
  new Straight('boards', { x: 0, y: (flank * ICE_WIDTH) / 2 }, { x: 0, y: -flank }, CORNER_X);
const endBoards = (end: number): Barrier =>
  new Straight('boards', { x: (end * ICE_LENGTH) / 2, y: 0 }, { x: -end, y: 0 }, CORNER_Y);
const backNet = (end: number): Barrier => new Straight('net', { x: end * CAGE_BACK_X, y: 0 }, { x: 1, y: 0 }, CAGE_Y);
const corner = (end: number, flank: number): Barrier => new Corner({ x: end * CORNER_X, y: flank * CORNER_Y });
const cageSide = (end: number, flank: number): Barrier[] => [
  new Upright('post', { x: end * GOAL_LINE_X, y: flank * CAGE_Y }),
  new Upright('net', { x: end * CAGE_BACK_X, y: flank * CAGE_Y }),
  new Straight('net', { x: end * (GOAL_LINE_X + GOAL_DEPTH / 2), y: flank * CAGE_Y }, { x: 0, y: 1 }, GOAL_DEPTH / 2),
];

const BOTH_WAYS = [-1, 1];

export const BARRIERS: readonly Barrier[] = [
  ...BOTH_WAYS.flatMap((way) => [sideBoards(way), endBoards(way), backNet(way)]),
  ...BOTH_WAYS.flatMap((end) => BOTH_WAYS.flatMap((flank) => [corner(end, flank), ...cageSide(end, flank)])),
];

// The rink is the same in each quarter, so a look ahead folds its question into the one where x and y are positive.
const QUARTER_BOARDS = [sideBoards(1), endBoards(1), corner(1, 1)];
const QUARTER_CAGE = [...cageSide(1, 1), backNet(1)];
const QUARTER = [...QUARTER_BOARDS, ...QUARTER_CAGE];
const folded = new Puck();

/** For looking ahead only: whether the puck would meet a barrier within `seconds`. `bounce` then says which. */
export function foreseeBounce(puck: Puck, seconds: number, bounce: Bounce): boolean {
  const endX = puck.x + puck.vx * seconds;
  const endY = puck.y + puck.vy * seconds;
  const foldX = endX < 0 ? -1 : 1;
  const foldY = endY < 0 ? -1 : 1;
  const x = puck.x * foldX;
  const y = puck.y * foldY;
  if (endY * foldY <= LIMIT_Y && Math.max(x, endX * foldX) < GOAL_LINE_X - CAGE_CLEARANCE) return false;
  bounce.seconds = seconds;
  folded.set(x, y, puck.vx * foldX, puck.vy * foldY);
  if (depthInBoards(endX, endY) > 0) for (const barrier of QUARTER_BOARDS) barrier.meet(folded, bounce);
  if (Math.min(y, endY * foldY) < CAGE_Y + CAGE_CLEARANCE) {
    for (const barrier of QUARTER_CAGE) barrier.meet(folded, bounce);
  }
  bounce.normalX *= foldX;
  bounce.normalY *= foldY;
  return bounce.seconds < seconds;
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

/** For looking ahead only: moves a point to where a puck there would be clear of the boards and the cages. */
export function freeFromBoards(point: Point): void {
  const foldX = point.x < 0 ? -1 : 1;
  const foldY = point.y < 0 ? -1 : 1;
  folded.set(point.x * foldX, point.y * foldY, 0, 0);
  for (const barrier of QUARTER) barrier.expel(folded);
  point.x = folded.x * foldX;
  point.y = folded.y * foldY;
}

export function isInCage({ x, y }: Point): boolean {
  return Math.abs(x) > GOAL_LINE_X && Math.abs(x) < CAGE_BACK_X && Math.abs(y) < CAGE_Y;
}

/** The whole puck is over a goal line, inside the cage. */
export function isInGoal(puck: Point): boolean {
  return Math.abs(puck.x) > GOAL_LINE_X + PUCK_RADIUS && isInCage(puck);
}
