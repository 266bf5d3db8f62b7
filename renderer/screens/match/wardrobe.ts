import type { LockerKit } from '../../../core/career/kits.ts';
import { type BySide, opponentOf, type Side } from '../../../core/match/sides.ts';
import type { KitName } from '../../../core/settings.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { awayKit, kitsClash, matchKits } from '../../../core/teams/kit-choice.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { kitsOf } from './board.ts';

export function wardrobeOf(own: Kit, unlocked: readonly LockerKit[]): Map<KitName, Kit> {
  return new Map([['home', own], ['away', awayKit(own)], ...unlocked.map(({ feat, kit }) => [feat, kit] as const)]);
}

/** Whoever chose last keeps their choice. If the two are too alike, the other side changes to one of its own kits. */
export function kitsChosen(sheet: MatchSheet, choices: readonly { side: Side; kit: Kit | undefined }[]): BySide<Kit> {
  return choices.reduce((kits, { side, kit }) => {
    if (!kit) return kits;
    const other = opponentOf(side);
    const { home, away } = matchKits({
      home: kit,
      away: kitsClash(kit, kits[other]) ? sheet[other].team.kit : kits[other],
    });
    return side === 'home' ? { home, away } : { home: away, away: home };
  }, kitsOf(sheet));
}
