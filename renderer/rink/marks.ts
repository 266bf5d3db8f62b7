import type { Point } from '../../core/match/geometry.ts';
import type { BySeat } from '../../core/match/seats.ts';
import type { Slot } from '../../core/match/sides.ts';
import type { AimLine, StrokeView } from '../../core/match/stroke.ts';
import type { CloseUp } from './viewport.ts';

/** What the picture tells of one player, besides where the figures are. */
export interface SeatMarks {
  /** Left out for the computer. */
  driven?: Slot;
  /** The figure in a second hand. */
  second?: Slot;
  /** Where an Assisted pass would go. */
  passTo?: Point;
  lines?: readonly AimLine[];
  stroke?: StrokeView;
}

export interface Marks extends Partial<BySeat<SeatMarks>> {
  /** Where a practice drill wants the skater or the puck. */
  target?: Point;
  /** The way that the puck has come, or is to go. */
  path?: readonly Point[];
  closeUp?: CloseUp;
}

export const NO_MARKS: Marks = {};
