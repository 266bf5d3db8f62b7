import type { Point } from '../match/geometry.ts';
import { angleTo, laneTowards, passLanes, type Situation } from '../match/hands/aim.ts';
import type { Pass } from '../match/hands/passes.ts';
import { FIGURE_REACH } from '../match/physics/figure.ts';
import { glide } from '../match/physics/forecast.ts';
import type { Puck } from '../match/physics/puck.ts';
import type { Track } from '../match/physics/track.ts';
import { shortTurn } from '../match/plane.ts';
import type { Slot } from '../match/sides.ts';
import type { Carry } from './combination.ts';

export const NO_KEYS: Point = { x: 0, y: 0 };

/** For a side that attacks +x. */
export const CARRY_KEYS: Record<Carry, Point> = {
  up: { x: 1, y: 0 },
  back: { x: -1, y: 0 },
  left: { x: 0, y: 1 },
  right: { x: 0, y: -1 },
};

const DIRECTIONS: readonly Point[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map(({ x, y }) => (x !== 0 && y !== 0 ? { x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 } : { x, y }));

/** The direction that best picks a pass to the receiver. Null where every one picks some other pass. */
export function keysForPass(situation: Situation, receiver: Slot, isRim = false): { keys: Point; pass: Pass } | null {
  const lanes = passLanes(situation);
  const pass = lanes.find((lane) => lane.receiver === receiver && lane.route === (isRim ? 'rim' : 'straight'));
  if (!pass) return null;
  const misfit = (keys: Point): number =>
    Math.abs(shortTurn(angleTo(NO_KEYS, keys) - angleTo(situation.from, pass.target)));
  const keys = DIRECTIONS.toSorted((a, b) => misfit(a) - misfit(b)).find(
    (direction) => laneTowards(lanes, situation.from, angleTo(NO_KEYS, direction)) === pass,
  );
  return keys ? { keys, pass } : null;
}

/** In seconds. */
const LOOK_STEP = 0.01;
const LONGEST_PASS = 1.5;

/** Moves a free puck on to where it is nearest a slot, and gives the time that took. Null if it never comes in reach. */
export function secondsToReach(puck: Puck, track: Track): number | null {
  let nearest = FIGURE_REACH;
  for (let seconds = 0; seconds < LONGEST_PASS && puck.speed > 0; seconds += LOOK_STEP) {
    const gap = track.gap(puck);
    if (gap > nearest && nearest < FIGURE_REACH) return seconds - LOOK_STEP;
    nearest = Math.min(nearest, gap);
    glide(puck, LOOK_STEP);
  }
  return null;
}
