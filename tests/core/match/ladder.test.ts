// A short form of the ladder. Each band is several standard errors wide, so that it holds on any seeds.
import { expect, test } from 'vitest';
import duel from './support/duel.ts';
import { KNOWN_SCRIPTS } from './support/people/blind.ts';

const sum = (matches, measure) => matches.reduce((total, match) => total + measure(match), 0);

test('pressing in a rhythm without looking loses heavily to medium', { timeout: 120_000 }, () => {
  const matches = KNOWN_SCRIPTS.map((script, seed) =>
    duel({ first: { script }, second: { level: 'medium' }, seed, minutes: 3, needsWinner: false }),
  );
  expect(sum(matches, ({ goalsAgainst }) => goalsAgainst)).toBeGreaterThan(
    2 * sum(matches, ({ goalsFor }) => goalsFor),
  );
});

test('equal computers score about five a match', { timeout: 120_000 }, () => {
  const matches = ['easy', 'medium', 'hard'].flatMap((level) =>
    [1, 2].map((seed) => duel({ first: { level }, second: { level }, seed, needsWinner: false })),
  );
  const perMatch = sum(matches, ({ goalsFor, goalsAgainst }) => goalsFor + goalsAgainst) / matches.length;
  expect(perMatch).toBeGreaterThan(2.4);
  expect(perMatch).toBeLessThan(8.4);
});
