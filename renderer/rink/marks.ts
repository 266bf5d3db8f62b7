import type { Point } from '../../core/match/geometry.ts';
import type { Side, Slot } from '../../core/match/sides.ts';
import type { AimLine, StrokeView } from '../../core/match/stroke.ts';

/** What the picture tells of one side, besides where its figures are. */
export interface SideMarks {
  /** Left out for the computer. */
  driven?: Slot;
  /** The figure in a second hand. */
  second?: Slot;
  /** Where an Assisted pass would go. */
  passTo?: Point;
  lines?: readonly AimLine[];
  stroke?: StrokeView;
}

export interface Marks extends Partial<Record<Side, SideMarks>> {
  /** Where a practice drill wants the skater or the puck. */
  target?: Point;
  /** The way that the puck has come, in a replay. */
  path?: readonly Point[];
}

export const NO_MARKS: Marks = {};
