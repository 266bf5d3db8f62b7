import fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeUpLeague } from '../../../core/career/clubs.ts';
import { fateOf, nextDivisions } from '../../../core/career/league.ts';
import { strengthOf } from '../../../core/career/players.ts';

const MINE = { name: 'Mine', kit: { base: '#0b6e4f' } };

test('each winner goes up, each last club goes down, and the ends of the ladder stay', () => {
  const next = nextDivisions({ 1: [...'ABCDEF'], 2: [...'ghijkl'], 3: [...'123456'] });
  expect([next[1].join(''), next[2].join(''), next[3].join('')]).toEqual(['ABCDEg', 'Fhijk1', 'l23456']);
});

test.each([
  [1, 1, 'champion'],
  [1, 6, 'relegated'],
  [2, 1, 'promoted'],
  [2, 2, 'stayed'],
  [2, 5, 'stayed'],
  [3, 6, 'stayed'],
])('in division %i, place %i means %s', (division, rank, fate) => {
  expect(fateOf(division, rank)).toBe(fate);
});

test('one seed makes one league, in either alphabet', () => {
  const [english, russian] = ['en', 'ru'].map((language) => madeUpLeague(7, language, MINE));
  expect(madeUpLeague(7, 'en', MINE)).toEqual(english);
  expect(madeUpLeague(8, 'en', MINE)).not.toEqual(english);
  expect(russian.founders.map(({ ratings }) => ratings)).toEqual(english.founders.map(({ ratings }) => ratings));
});

test('no rival takes the name of the player’s club', () => {
  const taken = madeUpLeague(7, 'en', MINE).third[0].team.name;
  const { second, third } = madeUpLeague(7, 'en', { ...MINE, name: taken.toUpperCase() });
  expect([...second, ...third].map(({ team }) => team.name)).not.toContain(taken);
});

test('every league has distinct clubs of nine, three ways of playing in each division, and harder rivals above', () => {
  const alphabets = { en: /^[\p{Script=Latin} ]+$/u, ru: /^[\p{Script=Cyrillic} ]+$/u };
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom('en', 'ru'), (seed, language) => {
      const { founders, second, third } = madeUpLeague(seed, language, MINE);
      const clubs = [...second, ...third];
      expect(new Set(clubs.map(({ team }) => team.name)).size).toBe(11);
      expect(new Set([MINE.kit.base, ...clubs.map(({ team }) => team.kit.base)]).size).toBe(12);
      for (const { team } of clubs) expect(team.name).toMatch(alphabets[language]);
      for (const nine of [founders, ...clubs.map(({ players }) => players)]) {
        expect(new Set(nine.map(({ name }) => name.split(' ')[1])).size).toBe(9);
        expect(new Set(nine.map(({ number }) => number)).size).toBe(9);
        expect(nine.map(({ name }) => name).join(' ')).toMatch(alphabets[language]);
        const ratings = nine.flatMap((player) => Object.values(player.ratings));
        expect(ratings.filter((rating) => rating < 35 || rating > 90)).toEqual([]);
      }
      for (const division of [second, third]) expect(new Set(division.map(({ style }) => style)).size).toBe(3);
      const [above, below] = [second, third].map((division) => strengthOf(division.flatMap(({ players }) => players)));
      expect(above).toBeGreaterThan(below + 10);
    }),
    { numRuns: 30 },
  );
});
