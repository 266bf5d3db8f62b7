import type { MatchRecord } from '../match/record.ts';
import { bySide, bySlot, type Side, type Slot } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import type { MatchSheet } from '../teams/sheet.ts';
import type { Player, Position } from '../teams/team.ts';
import type { LineUps } from './credits.ts';
import { deedsIn } from './deeds.ts';
import type { Line } from './line.ts';
import { assistsOf, COUNT_NAMES, type Counts, countingOf, gameScore } from './statistics.ts';

export function startersOf(sheet: MatchSheet): LineUps<number> {
  return bySide((side) => bySlot((slot) => sheet[side].lineUp[slot].id));
}

/** A line for everyone who played: the starters in the order of their slots, then those who came on. */
export function boxScore(sheet: MatchSheet, record: MatchRecord): Line[] {
  return deedsIn(startersOf(sheet), record, sheet.minutes * 60).map((deeds) => {
    const { playerId, side, slot } = deeds;
    const { name, number, position } = dressedPlayer(sheet, side, playerId);
    const counts = Object.fromEntries(COUNT_NAMES.map((count) => [count, countingOf(count).of(deeds)])) as Counts;
    const role = slot === 'G' ? 'goalie' : 'skater';
    return { playerId, name, number, position: positionPlayed(position, slot), role, side, ...counts };
  });
}

/** The three best game scores, the best first; points and then goals part equals. */
export function threeStars<Star extends Line>(lines: readonly Star[]): Star[] {
  return lines
    .toSorted(
      (a, b) =>
        gameScore(b.role, b) - gameScore(a.role, a) ||
        b.goals + assistsOf(b) - a.goals - assistsOf(a) ||
        b.goals - a.goals ||
        a.playerId - b.playerId,
    )
    .slice(0, 3);
}

function dressedPlayer(sheet: MatchSheet, side: Side, playerId: number): Player {
  const { lineUp, bench, team } = sheet[side];
  const player = [...Object.values(lineUp), ...bench].find(({ id }) => id === playerId);
  if (!player) throw new Refusal('stats.error.notDressed', { team: team.name });
  return player;
}

function positionPlayed(listed: Position, slot: Slot): Position {
  if (slot === 'G') return 'G';
  if (slot === 'LD' || slot === 'RD') return 'D';
  return listed === 'G' || listed === 'D' ? 'F' : listed;
}
