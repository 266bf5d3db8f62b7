import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clubSquadOf } from '../../../core/career/career.ts';
import { madeUpLeague } from '../../../core/career/clubs.ts';
import { energyAfter, fatigueLoss, tiredRatings } from '../../../core/career/fatigue.ts';
import { grownRatings } from '../../../core/career/growth.ts';
import { strengthOf } from '../../../core/career/players.ts';
import { prospectsOf } from '../../../core/career/prospects.ts';
import { rotated } from '../../../core/career/rotation.ts';
import { completeSquad, lineOf, membersOf, overall } from '../../../core/teams/squad.ts';

const foundersOf = (seed) =>
  madeUpLeague(seed, 'en', { name: 'Mine', kit: {} }).founders.map((player, id) => ({ ...player, id }));
const WHOLE_MATCH = { share: 1, goals: 0, assists: 0, saves: 0 };

/** The mean strength on the table over a season's five matches, and who played. */
function season(seed, pickSquad) {
  let squad = completeSquad(new Map(foundersOf(seed).entries()), [], []);
  const energy = Array(9).fill(100);
  const played = new Set();
  let strength = 0;
  for (let round = 0; round < 5; round++) {
    squad = pickSquad(clubSquadOf(squad, (player) => ({ ...player, energy: energy[player.id] })));
    const starters = Object.values(squad.lineUp);
    expect(starters.map(({ position }) => position === 'G')).toEqual([true, false, false, false, false, false]);
    strength += strengthOf(starters.map((one) => ({ ...one, ratings: tiredRatings(one.ratings, energy[one.id]) }))) / 5;
    for (const player of membersOf(squad))
      energy[player.id] = energyAfter(energy[player.id], Number(starters.includes(player)));
    for (const { id } of starters) played.add(id);
  }
  return { strength, played };
}

test('starters tire, the bench recovers, and half a match is half of each', () => {
  expect([
    energyAfter(100, 1),
    energyAfter(10, 1),
    energyAfter(25, 0),
    energyAfter(75, 0),
    energyAfter(50, 0.5),
  ]).toEqual([75, 0, 85, 100, 68]);
  expect([100, 75, 50, 25, 0].map(fatigueLoss)).toEqual([0, 3, 10, 23, 40]);
});

test('rotating all nine is worth at least eight rating points over a season', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const rotating = season(seed, rotated);
      expect(rotating.played.size).toBe(9);
      expect(rotating.strength - season(seed, (squad) => squad).strength).toBeGreaterThan(8);
    }),
    { numRuns: 30 },
  );
});

test('rotating never puts a forward in defence, or a defender in attack', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      season(seed, (squad) => {
        const advised = rotated(squad);
        const lines = Object.values(advised.lineUp).map(({ position }) => lineOf(position));
        expect(lines.join('')).toBe('GDDFFF');
        return advised;
      });
    }),
    { numRuns: 30 },
  );
});

test('a player grows by playing, a scorer most in his shot, and a goalie in reflexes alone', () => {
  const [goalie, skater] = foundersOf(1);
  expect(grownRatings(skater, 80, { ...WHOLE_MATCH, share: 0 })).toEqual(skater.ratings);
  const scorer = grownRatings(skater, 80, { ...WHOLE_MATCH, goals: 2 });
  expect(scorer.speed - skater.ratings.speed).toBeCloseTo(1.8);
  expect(scorer.shot - skater.ratings.shot).toBeCloseTo(2.6);
  expect(grownRatings(goalie, 80, { ...WHOLE_MATCH, saves: 10 })).toEqual({
    ...goalie.ratings,
    reflexes: expect.closeTo(goalie.ratings.reflexes + 2.3),
  });
});

test('no run of great matches takes a player past his potential', () => {
  for (const player of foundersOf(2)) {
    for (let match = 0; match < 200; match++)
      player.ratings = grownRatings(player, 70, { share: 1, goals: 9, assists: 9, saves: 90 });
    expect(overall(player)).toBeGreaterThan(69);
    expect(overall(player)).toBeLessThanOrEqual(70.000001);
  }
});

test('of three prospects one is best today and another has the most room, and none shares a name or number with the nine', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 50 }), fc.constantFrom(1, 2, 3), (seed, season, division) => {
      const squad = foundersOf(seed);
      const prospects = prospectsOf({ seed, language: 'en', season, division, squad });
      const [ready, talent] = prospects;
      expect(new Set([...squad, ...prospects].map(({ name }) => name)).size).toBe(12);
      for (const prospect of prospects) {
        expect(squad.map(({ number }) => number)).not.toContain(prospect.number);
        expect(prospect.potential).toBeGreaterThanOrEqual(overall(prospect));
      }
      expect(overall(ready)).toBeGreaterThan(overall(talent));
      expect(talent.potential).toBe(90);
    }),
    { numRuns: 40 },
  );
});
