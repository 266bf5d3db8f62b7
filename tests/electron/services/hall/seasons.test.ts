import { expect, test } from 'vitest';
import { rankingOf } from '../../../../core/season/ranking.ts';
import { pointsText, readPoints, USUAL_POINTS } from '../../../../core/season/season.ts';
import { revert } from '../../../../db/changes.ts';
import { deleteTournament } from '../../../../electron/services/desk/tournaments.ts';
import { deleteSeason, saveSeason, seasonView } from '../../../../electron/services/hall/seasons.ts';
import { eveningOf } from '../../../support/hall.ts';

/** Each evening is its people's letters in the order of their places. */
function ranking(rules, ...evenings) {
  const placed = evenings.map((order) => ({ places: [...order].map((name, index) => ({ name, place: index + 1 })) }));
  return rankingOf(rules, placed);
}
const namesOf = (rows) => rows.map(({ rank, name }) => `${rank}${name}`).join(' ');

test('only the best results count, and the dropped ones are marked', () => {
  const [first] = ranking({ points: [10, 6, 3], best: 2 }, 'ABC', 'BCA', 'CAB', 'ACB');
  expect(first).toMatchObject({ name: 'A', points: 20, counted: 2, played: 4, wins: 2, race: [10, 13, 16, 20] });
  expect(first.results.map(({ dropped }) => dropped)).toEqual([false, true, true, false]);
});

test.each([
  ['tournaments won', [4, 2], ['ZA', 'BA', 'B'], '1B 2Z 3A'],
  ['the best single result', [9, 4, 2], ['XZA', 'XYA', 'XY'], '1X 2Y 3Z 4A'],
  ['the average', [9, 4], ['XZ', 'XA', 'XYA', 'XY'], '1X 2Y 3Z 4A'],
  ['nothing, when all is equal', [2, 1], ['AB', 'BA'], '1A 1B'],
])('a tie goes by %s', (_criterion, points, evenings, expected) => {
  expect(namesOf(ranking({ points, best: null }, ...evenings))).toBe(expected);
});

test('a shared place earns its own points', () => {
  const places = [1, 2, 3, 3].map((place, index) => ({ name: 'ABCD'[index], place }));
  expect(rankingOf({ points: USUAL_POINTS, best: null }, [{ places }]).map(({ points }) => points)).toEqual([
    100, 85, 75, 75,
  ]);
});

test('points are read as typed, and written as they can be read', () => {
  expect(USUAL_POINTS.slice(10, 14)).toEqual([42, 40, 39, 38]);
  expect(readPoints(pointsText(USUAL_POINTS))).toEqual(USUAL_POINTS);
  expect(readPoints('5; 3 1')).toEqual([5, 3, 1]);
  expect(() => readPoints('5, x')).toThrow('"x"');
  expect(() => readPoints('3, 5')).toThrow('Place 2');
});

test('a corrected game changes the season at once, and undo brings back a tournament or the season', () => {
  const { db, id, view, type, playAll } = eveningOf(['Ada', 'Bo']);
  playAll();
  const seasonId = saveSeason(db, { name: 'Winter', points: [3, 1], best: null, tournamentIds: [id] });
  const order = () => namesOf(seasonView(db, seasonId).rows);
  expect(order()).toBe('1Ada 2Bo');
  const [game] = view().fixtures;
  type(game, game.result.score.away, game.result.score.home);
  expect(order()).toBe('1Bo 2Ada');
  deleteTournament(db, id);
  expect(order()).toBe('');
  deleteSeason(db, seasonId);
  revert(db, 'undo');
  revert(db, 'undo');
  expect(order()).toBe('1Bo 2Ada');
});
