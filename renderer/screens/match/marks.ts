import type { Controls } from '../../../core/match/controls.ts';
import type { Match } from '../../../core/match/match.ts';
import type { Side } from '../../../core/match/sides.ts';
import type { SideMarks } from '../../rink/marks.ts';

/** What is shown of a side that a person plays with `controls`, or with null the computer. */
export function marksOf(match: Match, side: Side, controls: Controls | null): SideMarks {
  const { phase, strokes, second, holder } = match.view;
  const stroke = phase === 'live' ? strokes[side] : undefined;
  if (!controls) return { stroke };
  const driven = match.view.driven[side];
  if (controls.way === 'rods') return { driven, second: second[side] };
  if (phase !== 'live') return { driven };
  if (controls.way === 'assisted') return { driven, passTo: match.aim(side, controls)?.pass?.to };
  // Both sides may reach a loose puck, and four lines at once would say nothing.
  const isAiming = holder?.side === side || stroke?.state === 'windUp';
  return { driven, stroke, lines: isAiming ? match.aimLines(side) : [] };
}
