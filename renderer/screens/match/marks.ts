import type { Controls } from '../../../core/match/controls.ts';
import type { Match } from '../../../core/match/match.ts';
import { type SeatName, sideAt } from '../../../core/match/seats.ts';
import type { SeatMarks } from '../../rink/marks.ts';

/** What is shown of a seat that a person plays with `controls`, or with null the computer. */
export function marksOf(match: Match, seat: SeatName, controls: Controls | null): SeatMarks {
  const { phase, strokes, second, holder } = match.view;
  const stroke = phase === 'live' ? strokes[seat] : undefined;
  if (!controls) return { stroke };
  const driven = match.view.driven[seat];
  // Both sides may reach a loose puck, and four lines at once would say nothing.
  const hasPuck = holder?.side === sideAt(seat) && holder.slot === driven;
  if (controls.way === 'rods') return { driven, second: second[seat], lines: hasPuck ? match.aimLines(seat) : [] };
  if (phase !== 'live') return { driven };
  if (controls.way === 'assisted') return { driven, passTo: match.aim(seat, controls)?.pass?.to };
  const isAiming = hasPuck || controls.pass || controls.shoot;
  return { driven, stroke, lines: isAiming ? match.aimLines(seat) : [] };
}
