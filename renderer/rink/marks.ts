import type { Point } from '../../core/match/geometry.ts';
import type { BySide, Slot } from '../../core/match/sides.ts';

/** What the picture tells the people playing, besides where things are. */
export interface Marks {
  /** Null for a side that the computer plays. */
  driven: BySide<Slot | null>;
  aim: BySide<Point | null>;
  /** The `figureIndex` of each figure that is off the table. */
  lifted: readonly number[];
  /** Where a practice drill wants the skater or the puck. */
  target?: Point | null;
}

export const NO_MARKS: Marks = { driven: { home: null, away: null }, aim: { home: null, away: null }, lifted: [] };
