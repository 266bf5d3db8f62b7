import { expect, test } from 'vitest';
import { linesOf } from '../../../core/stats/all-star-lines.ts';
import { bestGoalOf } from '../../../core/stats/best-goal.ts';

const goal = (side, more = {}) => ({
  side,
  seconds: 10,
  shooterId: 1,
  assistIds: [],
  chance: 0.5,
  oneTimer: false,
  ...more,
});
const bestAmong = (...goals) => bestGoalOf([{ matchId: 1, goals, regulationSeconds: 300 }])?.ordinal;

test.each([
  ['the first of equal goals', [goal('home'), goal('away')], 0],
  ['the harder chance', [goal('home'), goal('away', { chance: 0.1 })], 1],
  [
    'a one-timer off two passes',
    [goal('home', { chance: 0.1 }), goal('away', { oneTimer: true, assistIds: [2, 3] })],
    1,
  ],
  ['an overtime winner', [goal('home', { chance: 0.1 }), goal('away'), goal('away', { seconds: 320 })], 2],
  ['never an own goal', [goal('home', { chance: 0, ownGoal: true }), goal('away')], 1],
  ['never a goal without a scorer', [goal('home', { shooterId: null })], undefined],
])('the goal of the tournament is %s', (_, goals, ordinal) => {
  expect(bestAmong(...goals)).toBe(ordinal);
});

test.each([
  ['C RW LW', 'LW C RW'],
  ['RW RW C', 'RW C RW'],
  ['LW C LW', 'LW C LW'],
  ['RW F LW', 'LW F RW'],
  ['C C LW', 'LW C C'],
])('the all-star forwards %s line up as %s', (picked, line) => {
  expect(linesOf(['G', 'D', ...picked.split(' ')], (position) => position).attack.join(' ')).toBe(line);
});
