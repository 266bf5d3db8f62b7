import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KIT_PATTERNS } from '../../../core/teams/kit.ts';
import { NATIONS } from '../../../core/teams/team.ts';
import { badgePicture, initialsOf } from '../../../renderer/art/pictures/badge.ts';
import { emblemPicture } from '../../../renderer/art/pictures/emblem.ts';
import { jerseyPicture } from '../../../renderer/art/pictures/jersey.ts';
import { portraitPicture } from '../../../renderer/art/pictures/portrait.ts';
import { medalPicture } from '../../../renderer/art/pictures/prizes.ts';
import { BLUE_KIT, difference, leastDifferenceAmong, pixelsOfPicture, RED_KIT } from './easel.ts';

const sitter = (kit, more) => ({ name: 'Kimmo Timonen', number: 44, kit, goalie: false, photo: null, ...more });
const withFace = (seed, kit) => sitter(kit, { look: { kind: 'face', seed } });

test('every kit pattern looks different from every other, in the same colours', () => {
  const jerseys = KIT_PATTERNS.map((pattern) => pixelsOfPicture(jerseyPicture({ ...RED_KIT, pattern }, null)));
  expect(leastDifferenceAmong(jerseys)).toBeGreaterThan(0.05);
});

test('the six flags differ, and so do the three medals', () => {
  const flags = NATIONS.map((nation) => pixelsOfPicture(badgePicture({ nation })));
  expect(leastDifferenceAmong(flags)).toBeGreaterThan(0.2);
  expect(leastDifferenceAmong([1, 2, 3].map((place) => pixelsOfPicture(medalPicture(place))))).toBeGreaterThan(0.15);
});

test('no two of 150 players in one kit have the same face', () => {
  const portraits = Array.from({ length: 150 }, (_, index) =>
    pixelsOfPicture(portraitPicture(withFace(index + 1, RED_KIT)), 48),
  );
  expect(leastDifferenceAmong(portraits)).toBeGreaterThan(0.01);
});

test('a player keeps his face after a transfer', () => {
  const mouthAndNose = (kit, id) => {
    const pixels = pixelsOfPicture(portraitPicture(withFace(id, kit)), 100);
    return pixels.filter((_, at) => Math.hypot(((at >> 2) % 100) - 50, Math.floor(at / 400) - 56) < 11);
  };
  for (let id = 1; id <= 20; id++) expect(difference(mouthAndNose(RED_KIT, id), mouthAndNose(BLUE_KIT, id))).toBe(0);
});

test.each([
  ['Polar Bears', 'PB'],
  ['Молот', 'МОЛ'],
  ['HC Škoda Plzeň 1929', 'HŠP'],
  ['  ice-9 ', 'I9'],
  ['🏒', ''],
])('the crest of "%s" reads "%s"', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});

test('any name and seed give a whole crest and a whole emblem', () => {
  const blank = new Uint8ClampedArray(4 * 24 * 24);
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), fc.integer(), (name, crest) => {
      for (const picture of [emblemPicture(name), badgePicture({ name, crest, nation: null, kit: RED_KIT })]) {
        expect(difference(pixelsOfPicture(picture, 24), blank)).toBeGreaterThan(0.5);
      }
    }),
    { numRuns: 40 },
  );
});

test('a shirt from behind shows the same for everyone but the name and the number', () => {
  const pixels = (more) => pixelsOfPicture(portraitPicture(sitter(RED_KIT, { look: { kind: 'shirt' }, ...more })), 100);
  const aboveTheName = (more) => pixels(more).slice(0, 4 * 100 * 38);
  const other = { name: 'Pavel Datsyuk', number: 13 };
  expect(aboveTheName(other)).toEqual(aboveTheName({}));
  expect(pixels(other)).not.toEqual(pixels({}));
});
