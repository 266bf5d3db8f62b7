import { expect, test } from 'vitest';
import { decodeClip, encodeClip, SAMPLE_SIZE } from '../../../core/match/clip.ts';
import { createComputer } from '../../../core/match/computer/computer.ts';
import { restingControls } from '../../../core/match/controls.ts';
import { createMatch } from '../../../core/match/match.ts';
import { createPractice } from '../../../core/match/practice.ts';
import { MAX_CLIP_BYTES, matchRecordSchema, scoreOf } from '../../../core/match/record.ts';
import { LEVELS } from '../../../core/match/setup.ts';
import { simulateMatch } from '../../../core/match/simulate.ts';
import { createStepClock } from '../../../core/match/step-clock.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { createInspector } from './support/inspector.ts';

const setupOf = (seed, minutes = 1) => ({ seed, minutes, needsWinner: false, ratings: null });
const computer = (level) => ({ level, style: 'balanced' });

test('the same key presses give the same match at 30, 60, 144 and 240 frames a second', () => {
  const random = seededRandom(3);
  const presses = Array.from({ length: 400 }, (_, count) => ({
    atMs: count * 155 + random() * 150,
    keys: {
      moveX: pick(random, [-1, 0, 1]),
      moveY: pick(random, [-1, 0, 1]),
      pass: random() < 0.3,
      shoot: random() < 0.2,
    },
  }));
  const [first, ...others] = [30, 60, 144, 240].map((rate) => {
    const match = createMatch(setupOf(5));
    const rival = createComputer(match, 'away', computer('medium'), 5);
    const clock = createStepClock(0);
    const controls = restingControls();
    const waiting = [...presses];
    const hits = [];
    for (let frame = 1; match.view.phase !== 'over'; frame++) {
      const nowMs = (frame * 1000) / rate;
      while (waiting[0]?.atMs <= nowMs) {
        const { atMs, keys } = waiting.shift();
        clock.schedule(atMs, () => Object.assign(controls, keys));
      }
      clock.advance(nowMs, () => hits.push(...match.step(controls, rival.controls())));
    }
    return { hits, view: match.view };
  });
  expect(first.hits.filter((hit) => hit.side === 'home').length).toBeGreaterThan(10);
  for (const other of others) expect(other).toEqual(first);
});

test('the clock takes no steps for a pause, and few for a long hitch', () => {
  const clock = createStepClock(0);
  expect(clock.advance(101, () => {})).toBe(50);
  clock.skipTo(5000);
  expect(clock.advance(5010, () => {})).toBe(5);
  expect(clock.advance(60_000, () => {})).toBe(125);
});

test('a seed decides a simulated match, whatever was played before it', () => {
  const play = (seed) => simulateMatch(setupOf(seed), { home: computer('hard'), away: computer('easy') });
  const [first, other, again] = [play(1), play(2), play(1)];
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('hard outplays easy with passes and shots, and the record is in order', () => {
  const records = [1, 2, 3].map((seed) =>
    simulateMatch(setupOf(seed, 5), { home: computer('easy'), away: computer('hard') }),
  );
  const goals = records.flatMap(({ plays }) => plays.filter((play) => play.kind === 'goal'));
  expect(goals.filter((goal) => goal.side === 'away').length).toBeGreaterThan(0.65 * goals.length);
  expect(goals.filter((goal) => goal.assists.length > 0).length).toBeGreaterThan(0.4 * goals.length);
  for (const record of records) {
    const times = matchRecordSchema.parse(record).plays.map((play) => play.seconds);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  }
});

test('the computer keeps to the limits of a person’s wrist, and never breaks the table', () => {
  const match = createMatch(setupOf(4));
  const [home, away] = ['home', 'away'].map((side) => createComputer(match, side, computer('hard'), 4));
  const inspector = createInspector(match.view);
  const most = { skater: 0, goalie: 0, spin: 0 };
  while (match.view.phase !== 'over') {
    const before = match.view.figures.map((pose) => ({ ...pose }));
    match.step(home.controls(), away.controls());
    inspector.look();
    match.view.figures.forEach(({ x, y, angle }, index) => {
      const role = index % 6 === 0 ? 'goalie' : 'skater';
      most[role] = Math.max(most[role], 500 * Math.hypot(x - before[index].x, y - before[index].y));
      most.spin = Math.max(most.spin, 500 * Math.abs(angle - before[index].angle));
    });
  }
  expect(most.skater).toBeLessThan(3200.01);
  expect(most.goalie).toBeLessThan(600.01);
  expect(most.spin).toBeLessThan(85.01);
  expect(Object.values(inspector.faults)).toEqual(Object.values(inspector.faults).map(() => 0));
});

test.each(LEVELS)('%s does nothing about a puck for at least 120 ms', (level) => {
  const controlsFor = (y) => {
    const table = createPractice(1);
    const player = createComputer(table, 'home', computer(level), 1);
    table.placePuck({ x: -200, y });
    return Array.from({ length: 300 }, () => {
      const controls = player.controls();
      table.step(controls, restingControls());
      return JSON.stringify(controls);
    });
  };
  const [left, right] = [controlsFor(190), controlsFor(-190)];
  expect(left.findIndex((controls, step) => controls !== right[step])).toBeGreaterThanOrEqual(60);
});

test('a match goes on from a face-off with the score, the clock and the plays that it had', () => {
  const shot = { seconds: 20, side: 'away', slot: 'C', x: -200, y: 0, speed: 2000 };
  const goal = { kind: 'goal', ...shot, assists: [], ownGoal: false, oneTimer: false, clip: new Uint8Array() };
  const match = createMatch(setupOf(1), { seconds: 58, overtime: false, plays: [goal] });
  expect(match.view).toMatchObject({ phase: 'faceOff', seconds: 58, score: { home: 0, away: 1 } });
  expect(match.step(restingControls(), restingControls())).toEqual([{ kind: 'lineUp' }]);
  while (match.view.phase !== 'over') match.step(restingControls(), restingControls());
  expect([match.record().seconds, scoreOf(match.record())]).toEqual([60, { home: 0, away: 1 }]);
});

test('a clip of the wildest play still fits, and one of another version is refused', () => {
  const random = seededRandom(1);
  const bytes = encodeClip(
    Float32Array.from({ length: 500 * SAMPLE_SIZE }, (_, at) => random() * (at % 3 === 2 ? 6 : 700)),
  );
  expect(bytes.length).toBeLessThanOrEqual(MAX_CLIP_BYTES);
  expect(decodeClip(bytes).seconds).toBeCloseTo(1, 1);
  expect(() => decodeClip(bytes.with(0, 9))).toThrow('version 9');
});
