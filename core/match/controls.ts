import type { Point } from './geometry.ts';
import type { Slot } from './sides.ts';

/** A finger on one figure. Several can be down at once. */
export interface Grip {
  slot: Slot;
  /** The figure slides to the place in its slot nearest this point. */
  slideTo: Point;
  /** Radians to turn on top of earlier turns, anticlockwise. Given for one step only. */
  turn: number;
}

/** What one side's hands are doing during one step. Directions and points are in table coordinates. */
export interface Controls {
  /** Each from -1 to 1. Slides the driven skater; during a stroke it only aims. */
  moveX: number;
  moveY: number;
  /** A pointer's place, used instead of `moveX` and `moveY`: the skater slides towards it, and strokes aim at it. */
  pointer: Point | null;
  /** A held spin key, from -1 (clockwise) to 1 (anticlockwise). */
  spin: number;
  /** A wheel's radians to turn, anticlockwise. Given for one step only. */
  turn: number;
  /** A stick's angle for the blade to point at. */
  bladeAngle: number | null;
  /** Buttons as held: the table acts when one goes down. */
  pass: boolean;
  shoot: boolean;
  switchSkater: boolean;
  /** The goalie by hand, from -1 to 1 along y. With null it follows the puck. */
  goalie: number | null;
  grips: readonly Grip[];
}

export function restingControls(): Controls {
  return {
    moveX: 0,
    moveY: 0,
    pointer: null,
    spin: 0,
    turn: 0,
    bladeAngle: null,
    pass: false,
    shoot: false,
    switchSkater: false,
    goalie: null,
    grips: [],
  };
}
