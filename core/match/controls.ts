import type { Point } from './geometry.ts';
import type { Slot } from './sides.ts';

/** The ways to play. Each person picks one, and the computer plays by Standard. */
export const WAYS = ['standard', 'rods', 'assisted'] as const;
export type Way = (typeof WAYS)[number];

/** What is done to one rod's handle. A slot runs from its side's own end up the ice, and a goalie's to its left. */
export interface RodMove {
  /** A stick's share of the top speed along the slot, from -1 to 1. */
  slide: number;
  /** A stick's share of the top spin, from -1 (clockwise) to 1. */
  spin: number;
  /** A mouse's units along the slot, on top of earlier ones. Given for one step only. */
  push: number;
  /** A mouse's radians anticlockwise, on top of earlier ones. Given for one step only. */
  turn: number;
}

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
  /** Rods reads only `rods`, `grips`, `goalie` and `switchSkater`; the other ways read all but `rods`. */
  way: Way;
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
  /** Buttons as held. Standard winds up while one is down and strikes when it comes up; Assisted acts when it goes down. */
  pass: boolean;
  shoot: boolean;
  switchSkater: boolean;
  /** The goalie by hand, from -1 to 1 along y. With null it follows the puck, unless it has been put somewhere. */
  goalie: number | null;
  grips: readonly Grip[];
  /** The rod of the driven skater, and that of the view's `second` figure. */
  rods: { first: RodMove; second: RodMove };
}

/** Nothing held. The way is Assisted, which is what controls meant before there was a choice. */
export function restingControls(): Controls {
  return {
    way: 'assisted',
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
    rods: { first: { slide: 0, spin: 0, push: 0, turn: 0 }, second: { slide: 0, spin: 0, push: 0, turn: 0 } },
  };
}
