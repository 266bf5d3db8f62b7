import type { Match } from '../../../core/match/match.ts';
import { type BySide, SIDES, type Side, SLOTS } from '../../../core/match/sides.ts';
import type { MatchSheet, Squad } from '../../../core/teams/sheet.ts';
import { squadsAfter } from '../../../core/teams/substitutions.ts';
import { createSignal, type Signal } from '../../app/signal.ts';

/** Substitutions can be asked for at any time, and wait here for a face-off. */
export interface Bench {
  /** The side that has stopped a face-off to make its changes. */
  openTo: Signal<Side | null>;
  onTable(): BySide<Squad>;
  wanted(side: Side): Squad;
  want(side: Side, squad: Squad): void;
  /** Makes the changes that are waiting, if the figures are lined up. Says whether there were any. */
  change(): boolean;
}

export function createBench(sheet: MatchSheet, match: Match): Bench {
  const waiting = new Map<Side, Squad>();
  const onTable = (): BySide<Squad> => squadsAfter(sheet, match.record().plays);
  return {
    openTo: createSignal<Side | null>(null),
    onTable,
    wanted: (side) => waiting.get(side) ?? onTable()[side],
    want: (side, squad) => waiting.set(side, squad),
    change() {
      if (waiting.size === 0 || match.view.phase !== 'faceOff') return false;
      const before = onTable();
      for (const side of SIDES)
        for (const slot of SLOTS) {
          const player = waiting.get(side)?.lineUp[slot];
          if (player && player.id !== before[side].lineUp[slot].id)
            match.substitute(side, slot, player.id, sheet.equalFigures ? null : player.ratings);
        }
      waiting.clear();
      return true;
    },
  };
}
