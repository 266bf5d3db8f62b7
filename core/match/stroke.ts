import type { Point } from './geometry.ts';
import type { Side, Slot } from './sides.ts';

export type StrokeKind = 'pass' | 'shot';

/** When a stroke was released, against the moment at which a moving puck reached the blade. */
export type Timing = 'early' | 'good' | 'late';

/** What onlookers see of a side's stick under the Standard controls. The opponent sees it too. */
export interface StrokeView {
  /** A tap goes from `ready` to `strike`. A `whiff` lasts from a swing at nothing until the blade can play again. */
  state: 'ready' | 'windUp' | 'strike' | 'whiff';
  /** The rest tells of the latest stroke while the state is `ready`. */
  kind: StrokeKind;
  slot: Slot;
  /** From 0, a tap, to 1, a full wind-up. */
  power: number;
  /** The way that the puck is to go, in radians anticlockwise from +x. */
  angle: number;
  /** As in `AimLine`. */
  isBent: boolean;
}

/** Where a stroke that was released now would send the puck, with no figure in the way. */
export interface AimLine {
  kind: StrokeKind;
  /** From the puck, through each bounce off the boards, to the goal, the receiver or where it stops. */
  points: Point[];
  receiver: Slot | null;
  /** For a running puck: where it will be at the best moment to let go. */
  releaseAt: Point | null;
  /** The blade cannot get behind the puck for the way that is asked, so this is the nearest way that it can. */
  isBent: boolean;
}

/** What the Standard stick tells the sound and the picture. */
export type StrokeEvent = { side: Side; slot: Slot } & (
  | { kind: 'stroke'; stroke: StrokeKind; power: number }
  | { kind: 'whiff' }
  /** Told at the release. An early or a late one is scuffed, or is a whiff as well. */
  | { kind: 'oneTimer'; timing: Timing }
);
