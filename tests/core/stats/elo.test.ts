import { expect, test } from 'vitest';
import { eloRatings } from '../../../core/stats/elo.ts';

function game(home, away, homeGoals, awayGoals, source = 'played') {
  return { people: { home, away }, score: { home: homeGoals, away: awayGoals }, source, playedAt: '2026-01-01' };
}

test('a first win is worth 12 points, a second less, and a draw costs the favourite', () => {
  const ratings = eloRatings([game('Анна', 'Bo', 2, 1), game('bo', 'АННА', 0, 7), game('Анна', 'Bo', 1, 1)]);
  const stepsOf = (person) => ratings.get(person).map(({ rating }) => rating.toFixed(2));
  expect(stepsOf('анна')).toEqual(['1512.00', '1523.17', '1521.58']);
  expect(stepsOf('bo')).toEqual(['1488.00', '1476.83', '1478.42']);
});

test('the computer, a forfeit and a game against oneself move no rating', () => {
  expect(eloRatings([game('Bo', null, 3, 0), game('Bo', 'Al', 5, 0, 'forfeit'), game('Bo', 'BO', 1, 0)]).size).toBe(0);
});
