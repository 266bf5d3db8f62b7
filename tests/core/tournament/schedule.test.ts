import { expect, test } from 'vitest';
import { inRounds, roundRobin } from '../../../core/tournament/schedule.ts';

const COUNTS = Array.from({ length: 31 }, (_, index) => index + 2);

test.each(COUNTS)('%i teams meet once or twice, in the fewest rounds, with balanced home games and byes', (count) => {
  const teams = Array.from({ length: count }, (_, index) => index + 1);
  for (const meetings of [1, 2]) {
    const games = roundRobin(teams, meetings);
    const keyOf = ({ home, away }) => String(meetings === 1 ? [home, away].sort() : [home, away]);
    expect(games).toHaveLength((meetings * count * (count - 1)) / 2);
    expect(new Set(games.filter(({ home, away }) => home !== away).map(keyOf)).size).toBe(games.length);

    const rounds = [...Map.groupBy(games, ({ round }) => round).values()];
    expect(rounds).toHaveLength(meetings * (count - 1 + (count % 2)));
    for (const round of rounds)
      expect(new Set(round.flatMap(({ home, away }) => [home, away])).size).toBe(count - (count % 2));

    for (const team of teams) {
      const surplus = games.reduce((sum, { home, away }) => sum + Number(home === team) - Number(away === team), 0);
      expect(Math.abs(surplus)).toBe((meetings * (count - 1)) % 2);
    }
  }
});

test('the top two seeds meet in the last round', () => {
  expect(roundRobin([1, 2, 3, 4, 5, 6], 1)).toContainEqual({ round: 5, home: 1, away: 2 });
});

test('listed games start a new round when a team comes up again', () => {
  const games = ['AB', 'CD', 'AB', 'EF', 'BC'].map(([home, away]) => ({ home, away }));
  expect(inRounds(games).map(({ round }) => round)).toEqual([1, 1, 2, 2, 3]);
  expect(inRounds([{ home: 'E', away: 'F' }], inRounds(games))[0].round).toBe(3);
});
