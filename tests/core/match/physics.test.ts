import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyContactLaw } from '../../../core/match/physics/contact-law.ts';
import { Puck } from '../../../core/match/physics/puck.ts';
import { Table } from '../../../core/match/physics/table.ts';
import { trackOf } from '../../../core/match/physics/track.ts';
import { SLOTS } from '../../../core/match/sides.ts';
import { seededRandom } from '../../../core/random.ts';
import { errorOnTable, HIT_KINDS, HIT_SPEEDS, lawAsWritten, randomHit } from './support/hits.ts';
import playHostile from './support/hostile.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const velocity = fc.record({ x: between(-4000, 4000), y: between(-4000, 4000) });

test('a closing puck leaves as the contact law is written, and a parting one is left alone', () => {
  fc.assert(
    fc.property(velocity, velocity, between(0, 7), between(1, 20), (own, circle, angle, mass) => {
      const normal = { x: Math.cos(angle), y: Math.sin(angle) };
      const closing = (circle.x - own.x) * normal.x + (circle.y - own.y) * normal.y;
      fc.pre(Math.abs(closing) > 1e-6);
      const puck = new Puck().set(0, 0, own.x, own.y);
      applyContactLaw(puck, { mass, normalX: normal.x, normalY: normal.y, vx: circle.x, vy: circle.y });
      const expected = closing > 0 ? lawAsWritten(own, circle, normal, mass) : own;
      expect(puck.vx).toBeCloseTo(expected.x, 6);
      expect(puck.vy).toBeCloseTo(expected.y, 6);
    }),
    { numRuns: 500 },
  );
});

test.each(HIT_KINDS)('a hit on a circle (%s) sends the puck the true way at every speed', (kind) => {
  const random = seededRandom(7);
  const errors = HIT_SPEEDS.flatMap((speed) =>
    Array.from({ length: 40 }, () => errorOnTable(randomHit(kind, speed, random))),
  );
  expect(Math.max(...errors)).toBeLessThan(0.1);
});

function emptyTable() {
  const bounces = [];
  const table = new Table({ touched() {}, bounced: (surface) => bounces.push(surface) });
  for (const figure of table.figures) figure.lift(true);
  return { table, bounces };
}

test('a post gives back four fifths of a square hit', () => {
  const { table, bounces } = emptyTable();
  table.placePuck({ x: 450, y: 80 }, { x: 3000, y: 0 });
  while (bounces.length === 0) table.step();
  expect(bounces).toEqual(['post']);
  expect(table.puck.vx / 3000).toBeCloseTo(-0.8, 1);
});

test('a hard pass rides round both corners and comes back up the far boards', () => {
  const { table } = emptyTable();
  table.placePuck({ x: 300, y: 360 }, { x: 3000, y: 100 });
  while (table.puck.speed > 0 && !(table.puck.y < 0 && table.puck.x < 400)) table.step();
  expect(table.puck.y).toBeLessThan(-340);
  expect(table.puck.vx).toBeLessThan(-1200);
});

test('the ice brings any puck to rest, exactly where the forecast said', () => {
  fc.assert(
    fc.property(velocity, (launch) => {
      const { table } = emptyTable();
      table.placePuck({ x: 100, y: 50 }, launch);
      const foreseen = new Puck();
      table.forecast.read(1999, foreseen);
      for (let step = 0; step < 2000; step++) table.step();
      expect(table.puck.speed).toBe(0);
      expect(Math.hypot(table.puck.x - foreseen.x, table.puck.y - foreseen.y)).toBeLessThan(0.01);
    }),
    { numRuns: 40 },
  );
});

test('a puck found inside a figure is moved out along the line of centres, to 0.1 clear', () => {
  const { table } = emptyTable();
  const [goalie] = table.figures;
  goalie.lift(false);
  table.placePuck({ x: goalie.x, y: goalie.y + 40 });
  table.step();
  expect([table.puck.x - goalie.x, table.puck.y - goalie.y]).toEqual([0, expect.closeTo(46.1, 6)]);
});

test('a blade that presses the puck against the boards stalls', () => {
  const { table } = emptyTable();
  const wing = table.figures[SLOTS.indexOf('RW')];
  wing.lift(false);
  wing.place(200, -0.2);
  table.placePuck({ x: wing.x + 47, y: -363 });
  for (let step = 0; step < 100; step++) {
    wing.drive(0, -5);
    table.step();
  }
  expect(wing.angle).toBeGreaterThan(-0.7);
  expect(table.puck.y).toBeGreaterThanOrEqual(-363);
});

test('no two bodies can overlap, and some figure reaches 98% of the ice', () => {
  const tracks = SLOTS.flatMap((slot) => [trackOf('home', slot), trackOf('away', slot)]);
  for (const track of tracks) expect(tracks.filter((other) => other.comesWithin(50, track))).toEqual([track]);
  const spots = [];
  for (let x = -685; x < 689; x += 10) {
    for (let y = -360; y < 363; y += 10) {
      const isOnIce = Math.hypot(Math.max(0, Math.abs(x) - 524), Math.max(0, Math.abs(y) - 198)) < 165;
      if (isOnIce && !(Math.abs(Math.abs(x) - 522) < 66 && Math.abs(y) < 106)) spots.push({ x, y });
    }
  }
  expect(spots.filter((spot) => tracks.some((track) => track.gap(spot) < 81)).length / spots.length).toBeGreaterThan(
    0.98,
  );
});

// In 322 two figures jam the puck behind the goal just after it has crept there.
test.each([0, 5, 6, 10, 11, 15, 322])(
  'hostile match %i leaves the puck on the ice, outside everything, and in play',
  (seed) => {
    const { faults, hits } = playHostile({ seed, minutes: 1 });
    expect(hits).toBeGreaterThan(20);
    expect(Object.entries(faults).filter(([, count]) => count > 0)).toEqual([]);
  },
);
