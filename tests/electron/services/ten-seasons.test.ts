import { expect, test } from 'vitest';
import { rotated } from '../../../core/career/rotation.ts';
import { clubsSide } from '../../../core/career/season.ts';
import { opponentOf } from '../../../core/match/sides.ts';
import { idsOf, membersOf } from '../../../core/teams/squad.ts';
import { careerSheet } from '../../../electron/services/career/career-matches.ts';
import { careerHistory, careerView, seasonOf } from '../../../electron/services/career/career-view.ts';
import { setCareerSquad, startSeason } from '../../../electron/services/career/careers.ts';
import { recordMatch } from '../../../electron/services/play/record-match.ts';
import { found, settleDueGames } from '../../support/career.ts';
import { realGameFor } from '../../support/recorded-games.ts';
import { freshDb } from '../../support/store.ts';

const tablesOf = ({ divisions }) =>
  [1, 2, 3].map((division) => divisions[division].standings.map(({ entrant }) => entrant.team.id));

function playNextMatch(db, id, wins) {
  setCareerSquad(db, id, idsOf(rotated(careerView(db, id).squad)));
  const sheet = careerSheet(db, id);
  recordMatch(db, sheet, realGameFor(sheet, wins ? clubsSide(sheet) : opponentOf(clubsSide(sheet))));
}

test('over ten seasons every division keeps six teams, the winners go up and the last go down', () => {
  const db = freshDb();
  const id = found(db);
  const finished = [];
  for (let number = 1; number <= 10; number++) {
    for (let round = 1; round <= 5; round++) {
      settleDueGames(db, id, realGameFor);
      // The club climbs to the top, falls to the bottom, and climbs again.
      playNextMatch(db, id, number <= 4 || number >= 8);
    }
    const { season, squad } = careerView(db, id);
    finished.push(season);
    for (const { standings } of Object.values(season.divisions)) {
      expect(standings.map(({ played }) => played)).toEqual([5, 5, 5, 5, 5, 5]);
      const points = standings.map((row) => 2 * row.wins + row.draws);
      expect(points).toEqual(points.toSorted((a, b) => b - a));
    }
    startSeason(db, id, number + 1, { prospect: 'specialist', replacesId: squad.lineUp.LW.id });

    const [top, second, third] = tablesOf(season);
    const next = tablesOf(seasonOf(db, id));
    expect(next.map((table) => table.length)).toEqual([6, 6, 6]);
    expect(next.map((table) => new Set(table))).toEqual([
      new Set([...top.slice(0, 5), second[0]]),
      new Set([top[5], ...second.slice(1, 5), third[0]]),
      new Set([second[5], ...third.slice(1)]),
    ]);
    expect(new Set(membersOf(careerView(db, id).squad).map((member) => member.number)).size).toBe(9);
  }
  expect(careerHistory(db, id)).toHaveLength(10);
  expect(finished.map(({ number }) => seasonOf(db, id, number))).toEqual(finished);
});
