import type { Point } from './geometry.ts';
import type { BySeat } from './seats.ts';
import type { BySide, Side, Slot } from './sides.ts';
import type { StrokeView } from './stroke.ts';

export interface Pose extends Point {
  /** From the axis to the blade, in radians anticlockwise from +x. */
  angle: number;
}

/** All that it takes to draw the table at one instant. */
export interface Frame {
  puck: Point;
  /** Twelve, in the order of `figureIndex`. */
  figures: readonly Pose[];
}

export type Phase = 'faceOff' | 'live' | 'whistle' | 'over';

/** The match as onlookers see it. The same object is updated by every step. */
export interface MatchView extends Frame {
  phase: Phase;
  /** Game time since the opening face-off. */
  seconds: number;
  overtime: boolean;
  score: BySide<number>;
  puckVelocity: Point;
  /** The skater that each seat's controls drive; the goalie, when nobody else can reach the puck. */
  driven: BySeat<Slot>;
  /** Under Rods, the figure in the second hand: the centre while a team-mate has the puck for it, or else the goalie. */
  second: BySeat<Slot>;
  strokes: BySeat<StrokeView>;
  /** The figure that has the puck: it is slow, and will stop within that figure's reach. */
  holder: { side: Side; slot: Slot } | null;
}

/** Where the Assisted strokes would go if they were pressed now. */
export interface Aim {
  /** `via` is the point that a pass off the boards, or round them, is first sent to. */
  pass: { receiver: Slot; via: Point | null; to: Point } | null;
  shot: Point;
}
