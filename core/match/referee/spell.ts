import type { Point } from '../geometry.ts';
import type { Figure } from '../physics/figure.ts';
import type { Side } from '../sides.ts';

/** One figure's spell on the puck, however many contacts it took. Place and velocity are those of the last. */
export interface Spell extends Point {
  figure: Figure;
  vx: number;
  vy: number;
  /** Of the first contact and the last, in seconds of play. */
  beganAt: number;
  endedAt: number;
  /** The contacts at which the puck was slow enough to be under control. */
  handled: (Point & { seconds: number })[];
  /** The figure moved into the puck, rather than being hit by it. */
  played: boolean;
  firstTime: boolean;
  /** The goal that the puck was going into before this spell. */
  wasGoingIn: Side | null;
  /** After the last contact, the puck went round behind a goal. */
  wentBehindGoal: boolean;
}
