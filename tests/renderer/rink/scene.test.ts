import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLADE_RADIUS, BLADE_REACH, BODY_RADIUS, PUCK_RADIUS } from '../../../core/match/geometry.ts';
import { bySide, bySlot, figureIndex } from '../../../core/match/sides.ts';
import { NO_MARKS } from '../../../renderer/rink/marks.ts';
import { createScene } from '../../../renderer/rink/scene.ts';
import { createSpriteCache, MAX_SPRITES } from '../../../renderer/rink/sprite-cache.ts';
import { pixelOf, pointOf, tableDirection, viewportOf } from '../../../renderer/rink/viewport.ts';
import { BLUE_KIT, difference, pixelsOf, RED_KIT } from '../art/easel.ts';

const FAR_AWAY = { x: 9000, y: 9000, angle: 0 };
const FRAME_SECONDS = 1 / 60;
const DRESS = { kits: { home: RED_KIT, away: BLUE_KIT }, numbers: bySide(() => bySlot(() => 19)), emblem: 'Cup' };
const GOAL = { kind: 'goal', side: 'home' };

function table({ width = 1488, height = 836, reducedMotion = false } = {}) {
  const canvas = createCanvas(width, height);
  const viewport = viewportOf(width, height);
  const sprites = [];
  const cache = createSpriteCache(() => sprites[sprites.push(createCanvas(1, 1)) - 1]);
  const scene = createScene(canvas.getContext('2d'), cache, () => reducedMotion);
  scene.arrange(DRESS, viewport, createCanvas(width, height));
  const opacityAt = (point) => {
    const { x, y } = pixelOf(viewport, point);
    return canvas.getContext('2d').getImageData(Math.floor(x), Math.floor(y), 1, 1).data[3] / 255;
  };
  return { canvas, viewport, sprites, scene, opacityAt };
}

function frameOf(puck, index = -1, pose = FAR_AWAY) {
  return { puck, figures: Array.from({ length: 12 }, (_, figure) => (figure === index ? pose : FAR_AWAY)) };
}

const towards = ({ x, y }, angle, reach) => ({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) });
const ring = (centre, radius) =>
  Array.from({ length: 24 }, (_, step) => towards(centre, (step * Math.PI) / 12, radius));

describe.each([
  ['landscape', { width: 1488, height: 836 }],
  ['portrait', { width: 836, height: 1488 }],
])('in %s', (orientation, size) => {
  test.each(['C', 'G'])('the drawn body and blade of %s sit on their physics circles', (slot) => {
    const { scene, opacityAt } = table(size);
    const solidShare = (points) => points.filter((point) => opacityAt(point) > 0.9).length / points.length;
    for (const angle of [0, 1, 2.5, -2]) {
      const pose = { x: 200, y: -120, angle };
      const blade = towards(pose, angle, BLADE_REACH);
      scene.paint(frameOf(FAR_AWAY, figureIndex('away', slot), pose), NO_MARKS, FRAME_SECONDS);
      expect(solidShare(ring(pose, BODY_RADIUS * 0.8))).toBeGreaterThan(0.8);
      expect(solidShare(ring(pose, BODY_RADIUS * 1.5))).toBeLessThan(0.15);
      expect(solidShare([blade, ...ring(blade, BLADE_RADIUS * 0.4)])).toBeGreaterThan(0.8);
      expect(solidShare(ring(blade, BLADE_RADIUS * 3))).toBeLessThan(0.2);
    }
  });

  test('the drawn puck is the size of the real one', () => {
    const { scene, opacityAt } = table(size);
    const puck = { x: -300, y: 200 };
    scene.paint(frameOf(puck), NO_MARKS, FRAME_SECONDS);
    expect(Math.min(...ring(puck, PUCK_RADIUS - 2).map(opacityAt))).toBe(1);
    expect(Math.max(...ring(puck, PUCK_RADIUS + 2).map(opacityAt))).toBeLessThan(0.9);
  });

  test('home attacks to the right or upwards, with its left wing on its left', () => {
    const { viewport } = table(size);
    const [forward, left] =
      orientation === 'landscape'
        ? [
            [1, 0],
            [0, -1],
          ]
        : [
            [0, -1],
            [-1, 0],
          ];
    expect(viewport.orientation).toBe(orientation);
    expect(tableDirection(viewport, ...forward).x).toBe(1);
    expect(tableDirection(viewport, ...left).y).toBe(1);
  });
});

test('at any size the whole table is in view, and a click lands where the point is drawn', () => {
  const side = fc.integer({ min: 100, max: 8000 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: -735, max: 735 }),
      fc.integer({ min: -409, max: 409 }),
      (width, height, x, y) => {
        const viewport = viewportOf(width, height);
        const pixel = pixelOf(viewport, { x, y });
        expect(Math.min(pixel.x, pixel.y, width - pixel.x, height - pixel.y)).toBeGreaterThan(0);
        expect(pointOf(viewport, pixel)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
      },
    ),
  );
});

test('a shadow stays put as its figure spins', () => {
  const { scene, opacityAt } = table();
  const shadows = [0.5, 2, 3].map((angle) => {
    scene.paint(frameOf(FAR_AWAY, 0, { x: 0, y: 0, angle }), NO_MARKS, FRAME_SECONDS);
    return opacityAt({ x: 4, y: -38 });
  });
  expect(shadows[0]).toBeGreaterThan(0);
  expect(new Set(shadows).size).toBe(1);
});

test.each([
  [3000, true],
  [300, false],
  [40_000, false],
])('a puck that moves %i units a second leaves a trail: %s', (speed, trails) => {
  const { scene, opacityAt } = table();
  for (let frame = -8; frame <= 0; frame++)
    scene.paint(frameOf({ x: frame * speed * FRAME_SECONDS, y: 0 }), NO_MARKS, FRAME_SECONDS);
  expect(opacityAt({ x: -70, y: 0 }) > 0).toBe(trails);
});

test('the two sides’ marks differ in shape, not in colour alone', () => {
  const { scene, opacityAt } = table();
  const [home, away] = ['home', 'away'].map((side) => {
    const frame = frameOf(FAR_AWAY, figureIndex(side, 'C'), { x: 0, y: 0, angle: 0.13 });
    scene.paint(frame, { [side]: { driven: 'C' } }, FRAME_SECONDS);
    return ring({ x: 0, y: 0 }, 44).filter((point) => opacityAt(point) > 0.9).length;
  });
  expect(home).toBe(24);
  expect(away).toBeGreaterThan(4);
  expect(away).toBeLessThan(16);
});

test('a goal lights the lamp behind that goal, and lamp and confetti pass', () => {
  const { scene, canvas, opacityAt } = table();
  scene.show(GOAL);
  scene.paint(frameOf(FAR_AWAY), NO_MARKS, FRAME_SECONDS);
  expect(opacityAt({ x: 680, y: 0 })).toBeGreaterThan(0.3);
  expect(opacityAt({ x: -680, y: 0 })).toBe(0);
  scene.paint(frameOf(FAR_AWAY), NO_MARKS, 4);
  expect(pixelsOf(canvas).some((level) => level > 0)).toBe(false);
});

test.each([
  [false, true],
  [true, false],
])('with reduced motion %s, a goal moves: %s', (reducedMotion, moves) => {
  const { scene, canvas } = table({ width: 400, height: 240, reducedMotion });
  scene.show(GOAL);
  const [early, late] = [0.1, 0.2].map((seconds) => {
    scene.paint(frameOf(FAR_AWAY), NO_MARKS, seconds);
    return pixelsOf(canvas);
  });
  expect(early.some((level) => level > 0)).toBe(true);
  expect(difference(early, late) > 0).toBe(moves);
});

test('no sprite is made or drawn into during play, and a substitution draws only the new skater', () => {
  const { scene, sprites, viewport } = table({ width: 400, height: 240 });
  const before = sprites.map(pixelsOf);
  const marks = {
    home: { driven: 'C', passTo: { x: 400, y: 0 } },
    away: { driven: 'LW', second: 'G' },
  };
  for (let frame = 0; frame < 60; frame++) {
    scene.show(frame % 20 ? { kind: 'hit', surface: 'post', x: 0, y: 0, speed: 5000 } : GOAL);
    scene.paint(frameOf({ x: frame * 9, y: 0 }, frame % 12, { x: frame, y: 0, angle: frame }), marks, FRAME_SECONDS);
  }
  expect(sprites).toHaveLength(before.length);
  expect(sprites.every((sprite, index) => difference(pixelsOf(sprite), before[index]) === 0)).toBe(true);

  scene.arrange(
    { ...DRESS, numbers: { ...DRESS.numbers, home: { ...DRESS.numbers.home, C: 87 } } },
    viewport,
    createCanvas(1, 1),
  );
  expect(sprites).toHaveLength(before.length + 1);
});

test('the sprite cache is bounded, and drops what has gone unused longest', () => {
  const drawn = [];
  const cache = createSpriteCache(() => createCanvas(1, 1));
  const fetch = (key) => cache({ key, width: 2, height: 2, draw: () => drawn.push(key) }, 1);
  fetch('retired');
  for (let count = 0; count < MAX_SPRITES; count++) {
    fetch('puck');
    fetch(`skater ${count}`);
  }
  fetch('retired');
  expect(drawn.filter((key) => key === 'puck')).toHaveLength(1);
  expect(drawn.filter((key) => key === 'retired')).toHaveLength(2);
});
