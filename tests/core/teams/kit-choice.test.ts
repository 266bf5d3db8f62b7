import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KIT_PATTERNS } from '../../../core/teams/kit.ts';
import { awayKit, kitsClash, matchKits } from '../../../core/teams/kit-choice.ts';

const plain = (base) => ({ base, trim: '#ffffff', accent: '#111111', pattern: 'plain' });
const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
const anyKit = fc.record({ base: colour, trim: colour, accent: colour, pattern: fc.constantFrom(...KIT_PATTERNS) });

test.each([
  ['two reds, to anyone', '#d7182a', '#c8102e'],
  ['red and green, without green cones', '#e0301e', '#2e9e30'],
  ['red and black, without red cones', '#d00000', '#262626'],
  ['green and blue, without blue cones', '#00a040', '#0088ff'],
])('the visitors change when kits are too alike: %s', (_, home, away) => {
  expect(matchKits({ home: plain(home), away: plain(away) })).toEqual({
    home: plain(home),
    away: awayKit(plain(away)),
  });
});

test.each([
  ['red and white', '#d7182a', '#ffffff'],
  ['yellow and navy', '#fecc02', '#14295c'],
])('%s both keep their own kits', (_, home, away) => {
  const kits = { home: plain(home), away: plain(away) };
  expect(matchKits(kits)).toEqual(kits);
});

test('an away kit keeps the pattern, wears the home colour as trim, and is light for a dark club', () => {
  expect(awayKit({ ...plain('#14295c'), pattern: 'sash' })).toMatchObject({
    base: '#f7f9fc',
    trim: '#14295c',
    pattern: 'sash',
  });
  expect(awayKit(plain('#fecc02')).base).toBe('#16213d');
});

test('whatever two clubs bring, one at most changes and everyone can tell them apart', () => {
  fc.assert(
    fc.property(anyKit, anyKit, fc.boolean(), (home, other, mirror) => {
      const away = mirror ? home : other;
      const worn = matchKits({ home, away });
      expect(kitsClash(worn.home, worn.away)).toBe(false);
      expect(worn.home === home || worn.away === away).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
