import { clubsSide, dueGames } from '../../core/career/season.ts';
import { opponentOf } from '../../core/match/sides.ts';
import { transact } from '../../db/changes.ts';
import { afterMatch, careerSheet, leagueSheet } from '../../electron/services/career/career-matches.ts';
import { seasonOf } from '../../electron/services/career/career-view.ts';
import { foundCareer } from '../../electron/services/career/careers.ts';
import { recordFixture } from '../../electron/services/desk/fixture-sheet.ts';
import { recordMatch } from '../../electron/services/play/record-match.ts';

const KIT = { base: '#0b6e4f', trim: '#ffffff', accent: '#f2b705', pattern: 'hem' };

export function found(db, changes = {}) {
  const club = { name: 'Kitchen Kings', crest: 3, kit: KIT };
  return foundCareer(db, { club, person: 'Ann', minutes: 1, seed: 1972, language: 'en', ...changes });
}

export function goal(side, details = {}) {
  const shot = { seconds: 10, side, slot: 'C', x: 300, y: 0, speed: 1500 };
  return { kind: 'goal', ...shot, assists: [], ownGoal: false, oneTimer: false, clip: new Uint8Array(), ...details };
}

export function recordOf(plays, overtime = false) {
  return { seconds: 60, overtime, plays };
}

/** Saves the club's next match with that score. */
export function playMatch(db, careerId, scored, conceded) {
  const sheet = careerSheet(db, careerId);
  const side = clubsSide(sheet);
  recordMatch(
    db,
    sheet,
    recordOf([...Array(scored).fill(goal(side)), ...Array(conceded).fill(goal(opponentOf(side)))]),
  );
}

/** Saves the computers' games that are due, each with the record that `recordFor` gives. */
export function settleDueGames(db, careerId, recordFor = () => recordOf([goal('home')])) {
  const season = seasonOf(db, careerId);
  for (const fixture of dueGames(season)) {
    const sheet = leagueSheet(db, careerId, season, fixture);
    const record = recordFor(sheet);
    transact(db, () => {
      recordFixture(db, sheet, record);
      afterMatch(db, sheet, record);
    });
  }
}

/** A season in which each of the club's matches ends with that score. */
export function playSeason(db, careerId, scored, conceded) {
  for (let round = 0; round < 5; round++) playMatch(db, careerId, scored, conceded);
  settleDueGames(db, careerId);
}
