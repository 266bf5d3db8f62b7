import { expect, test } from 'vitest';
import { seededRandom, seedFrom, shuffled } from '../../core/random.ts';

const draw = (seed, count) => Array.from({ length: count }, seededRandom(seed));

test('a seed gives the same numbers again, and another seed gives others', () => {
  expect(draw(7, 5)).toEqual(draw(7, 5));
  expect(draw(7, 5)).not.toEqual(draw(8, 5));
});

test('numbers spread evenly from 0 to 1', () => {
  const tenths = Object.groupBy(draw(1, 10_000), (value) => Math.floor(value * 10));
  expect(Object.keys(tenths)).toEqual([...'0123456789']);
  for (const tenth of Object.values(tenths)) expect(Math.abs(tenth.length - 1000)).toBeLessThan(100);
});

test('the order of its parts changes a seed', () => {
  expect(seedFrom('CAN', 'RUS')).not.toBe(seedFrom('RUS', 'CAN'));
});

test('a draw by lot keeps every team', () => {
  const teams = ['CAN', 'CZE', 'FIN', 'RUS', 'SWE', 'USA'];
  const drawn = shuffled(seededRandom(3), teams);
  expect(drawn).not.toEqual(teams);
  expect(drawn.toSorted()).toEqual(teams);
});
