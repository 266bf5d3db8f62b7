import { GOAL_LINE_X, GOAL_WIDTH } from '../match/geometry.ts';
import type { Side } from '../match/sides.ts';

/** Where and how a shot on goal was taken. */
export interface Attempt {
  side: Side;
  x: number;
  y: number;
  speed: number;
  oneTimer: boolean;
  /** Null where no attacker touched the puck. */
  shooterId: number | null;
}

/** Lengths are scaled by this to be about 1, which keeps the fit well conditioned. */
const UNITS = 1000;

/** What the chance depends on. */
export function traitsOf({ side, x, y, speed, oneTimer }: Attempt): Record<string, number> {
  const out = GOAL_LINE_X - (side === 'home' ? x : -x);
  const distance = Math.hypot(out, y) / UNITS;
  const toPost = (post: number): number => Math.atan2(post - y, Math.max(out, 1));
  return {
    base: 1,
    distance,
    /** The angle between the posts, in radians. */
    opening: out > 0 ? toPost(GOAL_WIDTH / 2) - toPost(-GOAL_WIDTH / 2) : 0,
    wide: Math.abs(y) / UNITS,
    /** The seconds that the goalie has, up to half of one: he needs no more. */
    flight: Math.min(0.5, (distance * UNITS) / Math.max(speed, 1)),
    oneTimer: Number(oneTimer),
  };
}

export type Weights = Readonly<Record<string, number>>;

/** A logistic regression on our own table. `npm run bench -- expected-goals` checks it and fits it anew. */
const WEIGHTS: Weights = {
  base: 0.79,
  distance: -2.35,
  opening: -1.36,
  wide: 1.38,
  flight: -4.82,
  oneTimer: 1.03,
};

/** The share of shots like this one that go in. */
export function chanceOf(attempt: Attempt, weights: Weights = WEIGHTS): number {
  const odds = Object.entries(traitsOf(attempt)).reduce(
    (sum, [trait, value]) => sum + (weights[trait] ?? 0) * value,
    0,
  );
  return 1 / (1 + Math.exp(-odds));
}
