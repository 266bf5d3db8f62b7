import { teamById } from '../../db/teams.ts';
import { squadOf } from '../../electron/services/teams/squads.ts';

/** A quick match of five minutes, Canada against Russia unless `teams` has other ids. */
export function quickSheet(db, { people = [null, null], teams = [1, 2] } = {}) {
  const side = (index) => ({
    ...squadOf(db, teams[index]),
    team: teamById(db, teams[index]),
    person: people[index],
    level: 'medium',
    style: 'balanced',
  });
  return { fixture: null, seed: 0, minutes: 5, needsWinner: false, equalFigures: true, home: side(0), away: side(1) };
}

export const save = (side, slot, speed = 1000) => ({ kind: 'save', side, slot, x: 0, y: 0, speed });
export const block = (side, slot) => ({ kind: 'block', side, slot });
export const faceOff = (side) => ({ kind: 'faceOffWon', side });
export const comesOn = (side, slot, player, seconds) => ({
  kind: 'substitution',
  side,
  slot,
  playerId: player.id,
  seconds,
});

export function goal(side, slot, ...assists) {
  return { ...save(side, slot), kind: 'goal', assists, ownGoal: false, oneTimer: false, clip: Uint8Array.of(1, 2, 3) };
}

/** A play without a time of its own comes a second after the one before. */
export function recordOf(plays, seconds = 300) {
  let clock = 0;
  const timed = plays.map((play) => {
    clock = play.seconds ?? clock + 1;
    return { ...play, seconds: clock };
  });
  return { seconds, overtime: seconds > 300, plays: timed };
}
