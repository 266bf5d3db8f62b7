import { type MatchRecord, scoreOf } from '../match/record.ts';
import { bySide, bySlot, opponentOf, SIDES, type Side, SLOTS, type Slot } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import type { MatchSheet } from '../teams/sheet.ts';
import type { Player, Position } from '../teams/team.ts';
import { type LineUps, playsOnIce, winningGoal } from './credits.ts';
import { assistsOf, type Counts, gameScore, type Line } from './line.ts';

/** On the ice every figure is known, but for the speed of a shot never taken. */
type PlayedLine = Line & Record<Exclude<keyof Counts, 'hardestShot'>, number>;

export function startersOf(sheet: MatchSheet): LineUps<number> {
  return bySide((side) => bySlot((slot) => sheet[side].lineUp[slot].id));
}

/** A line for everyone who played: the starters in the order of their slots, then those who came on. */
export function boxScore(sheet: MatchSheet, record: MatchRecord): Line[] {
  const lines = new Map<string, PlayedLine>();
  const lineOf = (side: Side, slot: Slot, playerId: number): PlayedLine => {
    const key = `${side} ${playerId} ${slot === 'G'}`;
    const line = lines.get(key) ?? emptyLine(dressedPlayer(sheet, side, playerId), side, slot);
    lines.set(key, line);
    return line;
  };
  const starters = startersOf(sheet);
  for (const side of SIDES)
    for (const slot of SLOTS) lineOf(side, slot, starters[side][slot]).seconds += record.seconds;

  const score = scoreOf(record);
  const winner = winningGoal(
    record.plays.filter((play) => play.kind === 'goal'),
    score,
  );
  for (const [play, onIce] of playsOnIce(starters, record.plays)) {
    if (play.kind === 'deadPuck') continue;
    const own = (slot: Slot): PlayedLine => lineOf(play.side, slot, onIce[play.side][slot]);
    const other = (slot: Slot): PlayedLine => lineOf(opponentOf(play.side), slot, onIce[opponentOf(play.side)][slot]);
    if (play.kind === 'faceOffWon') {
      own('C').faceOffsWon += 1;
      other('C').faceOffsLost += 1;
    } else if (play.kind === 'block') {
      own(play.slot).blocks += 1;
    } else if (play.kind === 'substitution') {
      const timeLeft = record.seconds - play.seconds;
      own(play.slot).seconds -= timeLeft;
      lineOf(play.side, play.slot, play.playerId).seconds += timeLeft;
    } else {
      other('G')[play.kind === 'goal' ? 'goalsAgainst' : 'saves'] += 1;
      if (play.slot === null) continue;
      const shooter = own(play.slot);
      shooter.shots += 1;
      shooter.hardestShot = Math.max(shooter.hardestShot ?? 0, play.speed);
      if (play.kind === 'save') continue;
      shooter.goals += 1;
      if (play === winner) shooter.gameWinningGoals = 1;
      const [first, second] = play.assists;
      if (first) own(first).firstAssists += 1;
      if (second) own(second).secondAssists += 1;
    }
  }

  const played = [...lines.values()].filter(hasPlayed);
  for (const line of played) {
    line.fullGames = line.seconds / (sheet.minutes * 60);
    const isOnlyGoalie = played.every(
      (mate) => mate.side !== line.side || (mate.role === 'goalie') === (mate === line),
    );
    line.shutouts = isOnlyGoalie && score[opponentOf(line.side)] === 0 ? 1 : 0;
  }
  return played;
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

/** Less than one step of the table: all that rounding leaves to a starter who was replaced before the first drop. */
const NO_TIME_SECONDS = 0.001;

function hasPlayed(line: PlayedLine): boolean {
  const deeds = line.shots + assistsOf(line) + line.blocks + line.saves + line.goalsAgainst;
  return line.seconds > NO_TIME_SECONDS || deeds + line.faceOffsWon + line.faceOffsLost > 0;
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

function emptyLine({ id, name, number, position }: Player, side: Side, slot: Slot): PlayedLine {
  return {
    playerId: id,
    name,
    number,
    position: positionPlayed(position, slot),
    role: slot === 'G' ? 'goalie' : 'skater',
    side,
    goals: 0,
    firstAssists: 0,
    secondAssists: 0,
    gameWinningGoals: 0,
    shots: 0,
    blocks: 0,
    faceOffsWon: 0,
    faceOffsLost: 0,
    hardestShot: null,
    seconds: 0,
    fullGames: 0,
    saves: 0,
    goalsAgainst: 0,
    shutouts: 0,
  };
}
