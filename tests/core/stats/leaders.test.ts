import { expect, test } from 'vitest';
import { awardsOf } from '../../../core/stats/awards.ts';
import { arrangeGoalies, arrangeSkaters } from '../../../core/stats/leaders.ts';
import { qualifiedGoalies } from '../../../core/stats/player-rows.ts';

let ids = 0;
function player(name, position, goals, assists, more = {}) {
  const team = { code: 'CZE', name: 'Czechia' };
  return {
    playerId: ++ids,
    name,
    position,
    team,
    games: 5,
    goals,
    assists,
    points: goals + assists,
    shots: 9,
    gameScore: 0,
    ...more,
  };
}

const skaters = [
  player('Zídlický', 'D', 1, 4, { gameScore: 3, shots: null }),
  player('Jaromír Jágr', 'RW', 3, 2, { gameScore: 4 }),
  player('Eliáš', 'LW', 3, 2, { gameScore: 5, shots: 12 }),
  player('Krejčí', 'C', 3, 2, { gameScore: 2, games: 4 }),
  player('Gudas', 'D', 0, 0, { gameScore: 0.2, shots: 0 }),
  player('Kaberle', 'D', 0, 0, { gameScore: 0.1, shots: 1, games: 6 }),
  player('Erat', 'F', 0, 1, { gameScore: 1 }),
];
const goalies = [
  player('Spare', 'G', 0, 0, { qualified: false, savePercentage: 1, goalsAgainstAverage: 0, gameScore: 9 }),
  player('Hašek', 'G', 0, 0, { qualified: true, savePercentage: 0.9, goalsAgainstAverage: 2, gameScore: -2 }),
  player('Vokoun', 'G', 0, 0, { qualified: true, savePercentage: 0.8, goalsAgainstAverage: 1, gameScore: -1 }),
];
const listed = (rows) => rows.map(({ rank, name }) => `${rank} ${name}`).join(', ');
const names = (rows) => rows.map(({ name }) => name);

test('scorers rank by points, goals, then fewer games, and equals share a rank', () => {
  expect(listed(arrangeSkaters(skaters, {}))).toBe(
    '1 Krejčí, 2 Eliáš, 2 Jaromír Jágr, 4 Zídlický, 5 Erat, 6 Gudas, 7 Kaberle',
  );
});

test('an unknown figure has no rank and comes last, whichever way the column is sorted', () => {
  const defenders = (reversed) => listed(arrangeSkaters(skaters, { position: 'D', order: { by: 'shots', reversed } }));
  expect(defenders(false)).toBe('1 Kaberle, 2 Gudas, null Zídlický');
  expect(defenders(true)).toBe('2 Gudas, 1 Kaberle, null Zídlický');
});

test('forwards by name keep their scoring ranks', () => {
  expect(listed(arrangeSkaters(skaters, { position: 'F', order: { by: 'name', reversed: false } }))).toBe(
    '2 Eliáš, 4 Erat, 2 Jaromír Jágr, 1 Krejčí',
  );
});

test('a search ignores accents, case and the order of names, and keeps the rank', () => {
  expect(listed(arrangeSkaters(skaters, { search: ' JAGR jaromir' }))).toBe('2 Jaromír Jágr');
});

test('a goalie with too little time is listed last and unranked', () => {
  expect(listed(arrangeGoalies(goalies, {}))).toBe('1 Hašek, 2 Vokoun, null Spare');
  expect(listed(arrangeGoalies(goalies, { order: { by: 'goalsAgainstAverage', reversed: false } }))).toBe(
    '1 Vokoun, 2 Hašek, null Spare',
  );
});

test('the all-star team goes by game score, and the best goalie by save percentage', () => {
  const { allStars, winners } = awardsOf({ skaters, goalies });
  expect(names(allStars)).toEqual(['Vokoun', 'Zídlický', 'Gudas', 'Eliáš', 'Jaromír Jágr', 'Krejčí']);
  expect(Object.values(winners).map(names)).toEqual([['Eliáš'], ['Krejčí'], ['Hašek'], ['Zídlický']]);
});

test('equal scorers share the title, and nobody has it before the first point', () => {
  expect(names(awardsOf({ skaters: skaters.slice(0, 3), goalies }).winners.topScorer)).toEqual([
    'Eliáš',
    'Jaromír Jágr',
  ]);
  expect(awardsOf({ skaters: skaters.slice(4, 6), goalies }).winners.topScorer).toEqual([]);
});

test.each([
  [
    'exactly 40% of the time',
    [
      [1, 1, 120.1 * 2],
      [2, 1, 120.1 * 3],
    ],
    [1, 2],
  ],
  [
    'a second less',
    [
      [1, 1, 119],
      [2, 1, 181],
    ],
    [2],
  ],
  [
    'enough for one of two teams',
    [
      [1, 1, 10],
      [2, 1, 290],
      [1, 2, 60],
    ],
    [1, 2],
  ],
  ['typed games alone, which have no time', [[1, 1, 0]], []],
])('goalies are ranked by their share of a team: %s', (_name, times, ranked) => {
  const qualified = qualifiedGoalies(times.map(([playerId, teamId, seconds]) => ({ playerId, teamId, seconds })));
  expect([...qualified].sort()).toEqual(ranked);
});
