import { type MatchRecord, scoreOf } from '../match/record.ts';
import { opponentOf, SIDES, type Side, SLOTS, type Slot } from '../match/sides.ts';
import { type LineUps, playsOnIce, type Shot, shotsOf, winningGoal } from './credits.ts';

/** What one player did in one game, in goal or out of it. */
export interface Deeds {
  playerId: number;
  side: Side;
  /** Where he began. */
  slot: Slot;
  shots: Shot[];
  /** The shots on his goal. */
  faced: Shot[];
  assists: [first: number, second: number];
  blocks: number;
  faceOffs: { won: number; lost: number };
  scoredWinner: boolean;
  seconds: number;
  /** The match's length without overtime. */
  gameSeconds: number;
  isOnlyGoalie: boolean;
}

/** Less than one step of the table: all that rounding leaves to a starter who was replaced before the first drop. */
const NO_TIME_SECONDS = 0.001;

/** Of everyone who played: the starters in the order of their slots, then those who came on. */
export function deedsIn(starters: LineUps<number>, record: MatchRecord, gameSeconds: number): Deeds[] {
  const all = new Map<string, Deeds>();
  const deedsOf = (side: Side, slot: Slot, playerId: number): Deeds => {
    const key = `${side} ${playerId} ${slot === 'G'}`;
    const deeds = all.get(key) ?? { playerId, side, slot, gameSeconds, ...noDeeds() };
    all.set(key, deeds);
    return deeds;
  };
  for (const side of SIDES)
    for (const slot of SLOTS) deedsOf(side, slot, starters[side][slot]).seconds += record.seconds;

  const shots = shotsOf(starters, record.plays);
  const winner = winningGoal(
    shots.filter((shot) => shot.isGoal),
    scoreOf(record),
  );
  const nextShots = shots.values();
  for (const [play, onIce] of playsOnIce(starters, record.plays)) {
    const at = (side: Side, slot: Slot): Deeds => deedsOf(side, slot, onIce[side][slot]);
    if (play.kind === 'faceOffWon') {
      at(play.side, 'C').faceOffs.won += 1;
      at(opponentOf(play.side), 'C').faceOffs.lost += 1;
    } else if (play.kind === 'block') {
      at(play.side, play.slot).blocks += 1;
    } else if (play.kind === 'substitution') {
      const timeLeft = record.seconds - play.seconds;
      at(play.side, play.slot).seconds -= timeLeft;
      deedsOf(play.side, play.slot, play.playerId).seconds += timeLeft;
    } else if (play.kind === 'goal' || play.kind === 'save') {
      const shot = nextShots.next().value as Shot;
      at(opponentOf(play.side), 'G').faced.push(shot);
      if (play.slot === null) continue;
      at(play.side, play.slot).shots.push(shot);
      if (play.kind === 'save') continue;
      at(play.side, play.slot).scoredWinner ||= shot === winner;
      const [first, second] = play.assists;
      if (first) at(play.side, first).assists[0] += 1;
      if (second) at(play.side, second).assists[1] += 1;
    }
  }

  const played = [...all.values()].filter(hasPlayed);
  for (const deeds of played)
    deeds.isOnlyGoalie = played.every((mate) => mate.side !== deeds.side || (mate.slot === 'G') === (mate === deeds));
  return played;
}

function hasPlayed({ seconds, shots, faced, assists, blocks, faceOffs }: Deeds): boolean {
  const touches = shots.length + faced.length + assists[0] + assists[1] + blocks + faceOffs.won + faceOffs.lost;
  return seconds > NO_TIME_SECONDS || touches > 0;
}

function noDeeds(): Omit<Deeds, 'playerId' | 'side' | 'slot' | 'gameSeconds'> {
  return {
    shots: [],
    faced: [],
    assists: [0, 0],
    blocks: 0,
    faceOffs: { won: 0, lost: 0 },
    scoredWinner: false,
    seconds: 0,
    isOnlyGoalie: false,
  };
}
