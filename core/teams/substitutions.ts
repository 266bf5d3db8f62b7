import type { Play } from '../match/record.ts';
import { type BySide, bySide, SLOTS } from '../match/sides.ts';
import type { MatchSheet, Squad } from './sheet.ts';
import { membersOf, withPlayerAt } from './squad.ts';

/** Who is on the table and who on the bench once `plays` are over. */
export function squadsAfter(sheet: MatchSheet, plays: readonly Play[]): BySide<Squad> {
  const squads = bySide((side): Squad => ({ lineUp: sheet[side].lineUp, bench: sheet[side].bench }));
  for (const play of plays) {
    if (play.kind !== 'substitution') continue;
    const player = membersOf(squads[play.side]).find(({ id }) => id === play.playerId);
    if (player) squads[play.side] = withPlayerAt(squads[play.side], SLOTS.indexOf(play.slot), player);
  }
  return squads;
}
