import { expect, test } from 'vitest';
import { boxScore, threeStars } from '../../../core/stats/box-score.ts';
import { goalieGame } from '../../../core/stats/player-rows.ts';
import { gameScore } from '../../../core/stats/statistics.ts';
import { block, comesOn, faceOff, goal, quickSheet, recordOf, save } from '../../support/plays.ts';
import { freshDb } from '../../support/store.ts';

const sheet = quickSheet(freshDb());
const { home, away } = sheet;
const spareGoalie = home.bench.find(({ position }) => position === 'G');
const spareForward = home.bench.find(({ position }) => position !== 'G' && position !== 'D');

function linesAfter(plays, seconds = 300) {
  const lines = boxScore(sheet, recordOf(plays, seconds));
  return (player) => lines.find(({ playerId }) => playerId === player.id);
}

test('a game score weighs goals, assists, shots, blocks and face-offs', () => {
  const lineOf = linesAfter([
    ...[faceOff('home'), faceOff('home'), faceOff('home'), faceOff('away')],
    ...[
      goal('home', 'C'),
      goal('home', 'LW', 'C'),
      goal('home', 'LW', 'RW', 'C'),
      save('home', 'C', 2500),
      block('home', 'C'),
    ],
  ]);
  const centre = lineOf(home.lineUp.C);
  expect(centre).toMatchObject({ goals: 1, firstAssists: 1, secondAssists: 1, shots: 2, blocks: 1, hardestShot: 2500 });
  expect(gameScore('skater', centre)).toBeCloseTo(0.75 + 0.7 + 0.55 + 2 * 0.075 + 0.05 + 0.01 * (3 - 1));
  expect(lineOf(away.lineUp.C)).toMatchObject({ faceOffsWon: 1, faceOffsLost: 3 });
  expect(gameScore('goalie', lineOf(away.lineUp.G))).toBeCloseTo(0.1 - 3 * 0.75);
});

test('the second goal of a 4-1 win is the winner, though the loser scored last', () => {
  const lineOf = linesAfter([
    goal('away', 'LW'),
    goal('away', 'RD'),
    goal('away', 'C'),
    goal('away', 'C'),
    goal('home', 'C'),
  ]);
  expect(['LW', 'RD', 'C'].map((slot) => lineOf(away.lineUp[slot]).gameWinningGoals)).toEqual([0, 1, 0]);
});

test('a draw has no winning goal', () => {
  const lines = boxScore(sheet, recordOf([goal('home', 'C'), goal('away', 'C')]));
  expect(lines.filter((line) => line.gameWinningGoals > 0)).toEqual([]);
});

test('a goal that no attacker touched is a shot against the goalie, and no skater’s', () => {
  const lines = boxScore(sheet, recordOf([goal('home', null)]));
  expect(lines.filter((line) => line.goals + line.shots + line.gameWinningGoals > 0)).toEqual([]);
  expect(lines.find(({ playerId }) => playerId === away.lineUp.G.id).goalsAgainst).toBe(1);
});

test('a goalie can score and assist, which leaves his game score alone', () => {
  const goalie = linesAfter([goal('home', 'G'), goal('home', 'C', 'G')])(home.lineUp.G);
  expect(goalieGame(goalie, home.team)).toMatchObject({
    goals: 1,
    assists: 1,
    points: 2,
    gameScore: 0,
    savePercentage: null,
    shutouts: 1,
  });
});

test('a goal belongs to whoever stood in the slot at that moment', () => {
  const lineOf = linesAfter([
    goal('home', 'C'),
    comesOn('home', 'C', spareForward, 100),
    goal('home', 'C'),
    goal('home', 'C'),
    comesOn('home', 'C', home.lineUp.C, 250),
  ]);
  expect(lineOf(home.lineUp.C)).toMatchObject({ goals: 1, seconds: 150 });
  expect(lineOf(spareForward)).toMatchObject({ goals: 2, seconds: 150 });
  expect(lineOf(spareGoalie)).toBeUndefined();
});

test('two goalies who share a clean sheet have no shutout', () => {
  const lineOf = linesAfter([save('away', 'C'), comesOn('home', 'G', spareGoalie, 60)]);
  expect(lineOf(home.lineUp.G)).toMatchObject({ saves: 1, shutouts: 0, fullGames: 0.2 });
  expect(lineOf(spareGoalie)).toMatchObject({ saves: 0, shutouts: 0, fullGames: 0.8 });
  expect(lineOf(away.lineUp.G).shutouts).toBe(1);
});

test('a starter replaced before the first face-off has not played', () => {
  const lineOf = linesAfter([comesOn('home', 'G', spareGoalie, 0)]);
  expect(lineOf(home.lineUp.G)).toBeUndefined();
  expect(lineOf(spareGoalie).shutouts).toBe(1);
});

test('overtime counts towards the time in a goals-against average', () => {
  const goalie = linesAfter([goal('away', 'C'), goal('home', 'C'), goal('away', 'C')], 400)(home.lineUp.G);
  expect(goalieGame(goalie, home.team).goalsAgainstAverage).toBeCloseTo(1.5);
});

test('a busy goalie outshines a scorer among the three stars', () => {
  const saves = Array.from({ length: 9 }, () => save('away', 'LW'));
  const stars = threeStars(boxScore(sheet, recordOf([...saves, goal('home', 'RW', 'LD')])));
  expect(stars.map(({ name }) => name)).toEqual([home.lineUp.G.name, home.lineUp.RW.name, home.lineUp.LD.name]);
});

test('a substitute from outside the squad is refused', () => {
  expect(() => linesAfter([comesOn('home', 'C', away.lineUp.C, 10)])).toThrow('not in the squad of Canada');
});

test('a shot’s chance counts for its shooter, and against the goalie whether he saves it or not', () => {
  const from = (x, play) => ({ ...play, x });
  const lineOf = linesAfter([from(380, goal('home', 'C')), from(-300, save('home', 'LD'))]);
  const [close, far] = [lineOf(home.lineUp.C).expectedGoals, lineOf(home.lineUp.LD).expectedGoals];
  expect(close).toBeGreaterThan(2 * far);
  expect(far).toBeGreaterThan(0);
  expect(lineOf(away.lineUp.G).goalsSavedAboveExpected).toBeCloseTo(close + far - 1);
});
