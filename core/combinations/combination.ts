import type { Slot } from '../match/sides.ts';

// A combination is told as the attackers see it: they attack +x, and +y is their left.

/** Up or back along the slot, or across it. */
export type Carry = 'up' | 'back' | 'left' | 'right';
export type Corner = 'left' | 'right' | 'either';

/** One figure's spell on the puck. It ends in a pass to the next leg's figure, or else in the shot. */
export interface Leg {
  by: Slot;
  /** The stretch of x in which the stroke is made. */
  zone: readonly [number, number];
  /** The x at which it is taught. */
  spot: number;
  /** How the puck is moved just before the stroke. */
  carry?: Carry;
  /** The carry is the whole combination, so it has to be a long and quick one. */
  isRun?: true;
  /** The most seconds from the first touch to the stroke. The first leg takes what time it likes. */
  within?: number;
  /** The pass goes round the boards behind the goal. */
  isRim?: true;
  /** It is taught with the figure up the ice from the puck, which would else bar its way round. */
  standsAhead?: true;
}

/** A `within` that leaves no time to stop the puck. */
export const FIRST_TIME = 0;

export interface Combination {
  legs: readonly [Leg, ...Leg[]];
  corner: Corner;
  /** The opponent who stops it, by standing in the lane of that leg's stroke. */
  defence: { slot: Slot; leg: number };
}

/** A carry is at least this many units along the slot, in the last so many seconds before the stroke. */
const CARRY = { units: 110, seconds: 2 };
const RUN = { units: 160, seconds: 1.25 };
/** A puck that is taken across the slot starts and ends at least this many units from it. */
export const DEKE = { units: 24, seconds: 1.5 };

export function leastCarryOf(leg: Leg): typeof CARRY {
  return leg.isRun ? RUN : CARRY;
}
