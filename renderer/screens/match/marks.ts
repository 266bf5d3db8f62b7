import type { Controls } from '../../../core/match/controls.ts';
import type { Match } from '../../../core/match/match.ts';
import { type BySide, bySide, type Side } from '../../../core/match/sides.ts';
import type { Marks } from '../../rink/marks.ts';

/** Shows each person the skater they drive, and where its pass would go. */
export function marksOf(match: Match, people: readonly Side[], controls: BySide<Controls>): Marks {
  const { driven, phase } = match.view;
  return {
    driven: bySide((side) => (people.includes(side) ? driven[side] : null)),
    aim: bySide((side) =>
      people.includes(side) && phase === 'live' ? (match.aim(side, controls[side])?.pass?.to ?? null) : null,
    ),
    lifted: [],
  };
}
