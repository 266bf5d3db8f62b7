import { AudioContext } from 'node-web-audio-api';
import { afterEach, expect, test, vi } from 'vitest';
import { createArena } from '../../../renderer/sound/arena.ts';
import { excitementOf } from '../../../renderer/sound/crowd.ts';
import { hit } from '../../../renderer/sound/hits.ts';
import { createMixer } from '../../../renderer/sound/mixer.ts';
import { createSound } from '../../../renderer/sound/sound.ts';
import { during, loudness, peak, pitch, record } from './listening.ts';

const hitAt = (x, y, speed = 3000) => ({ kind: 'hit', surface: 'boards', x, y, speed });
const viewOf = (x, y, more = {}) => ({
  phase: 'live',
  overtime: false,
  puck: { x, y },
  puckVelocity: { x: 0, y: 0 },
  ...more,
});

function recordArena(seconds, play, volume = 1) {
  return record(seconds, (context) => play(createArena(createMixer(context, volume))));
}

afterEach(() => vi.useRealTimers());

test.each([
  ['landscape', 700, 0, 'right', 'left'],
  ['landscape', -700, 0, 'left', 'right'],
  ['portrait', 0, 380, 'left', 'right'],
  ['portrait', 0, -380, 'right', 'left'],
])('in %s a hit at (%i, %i) is heard on the %s', async (orientation, x, y, nearer, further) => {
  const ears = await recordArena(0.2, (arena) => arena.play(hitAt(x, y), orientation, 0));
  expect(loudness(ears[nearer])).toBeGreaterThan(1.8 * loudness(ears[further]));
});

test('a carried puck is silent, and a rattle is no louder than one hit', async () => {
  const carried = await recordArena(0.2, (arena) => arena.play(hitAt(0, 0, 20), 'landscape', 0));
  const single = await recordArena(0.2, (arena) => arena.play(hitAt(0, 0), 'landscape', 0));
  const rattle = await recordArena(0.2, (arena) => {
    for (let step = 0; step < 15; step++) arena.play(hitAt(0, 0), 'landscape', step * 0.002);
  });
  expect(peak(carried.both)).toBeLessThan(1e-6);
  expect(peak(rattle.both)).toBeCloseTo(peak(single.both), 3);
});

test('a goal at the buzzer in a flurry of the hardest hits never clips', async () => {
  const { left, right } = await record(1.5, (context) => {
    const mixer = createMixer(context, 1);
    const arena = createArena(mixer);
    arena.follow(viewOf(450, 0), 0);
    for (const event of [{ kind: 'goal' }, { kind: 'call', call: 'buzzer' }, { kind: 'end' }])
      arena.play(event, 'landscape', 0);
    for (let count = 0; count < 60; count++)
      hit(count % 2 ? 'post' : 'blade', 6000, 0.8)(mixer.near, 0.3 + Math.floor(count / 10) / 10);
  });
  expect(peak(right)).toBeGreaterThan(0.9);
  expect(Math.max(peak(left), peak(right))).toBeLessThan(0.96);
});

test('the referee whistles for a dead puck', async () => {
  const { both } = await recordArena(0.5, (arena) => arena.play({ kind: 'call', call: 'unreachable' }, 'landscape', 0));
  expect(pitch(both)).toBeGreaterThan(2500);
});

test('half the volume is a quarter of the signal, and none is silence', async () => {
  const [full, half, none] = await Promise.all(
    [1, 0.5, 0].map((volume) => recordArena(0.2, (arena) => arena.play(hitAt(0, 0), 'landscape', 0), volume)),
  );
  expect(peak(half.both) / peak(full.both)).toBeCloseTo(0.25);
  expect(peak(none.both)).toBe(0);
});

test('the crowd cares most for a fast puck in front of either goal', () => {
  const fast = { puckVelocity: { x: 2000, y: 0 } };
  expect(excitementOf(viewOf(0, 0))).toBe(0);
  expect(excitementOf(viewOf(320, 0))).toBe(excitementOf(viewOf(-320, 0)));
  expect(excitementOf(viewOf(320, 0, fast))).toBeGreaterThan(excitementOf(viewOf(320, 0)));
  expect(excitementOf(viewOf(320, 0))).toBeGreaterThan(excitementOf(viewOf(644, 0)));
  expect(excitementOf(viewOf(320, 0, { phase: 'whistle' }))).toBe(0);
  expect(excitementOf(viewOf(0, 0, { overtime: true }))).toBeGreaterThan(0);
});

test('the crowd rises as the puck nears the goal', async () => {
  const { both } = await recordArena(3, (arena) => {
    arena.follow(viewOf(0, 0), 0);
    arena.follow(viewOf(400, 0), 1.5);
  });
  expect(loudness(during(both, 2, 3))).toBeGreaterThan(2 * loudness(during(both, 0.5, 1.5)));
});

test('with no audio device play goes on, and the device is not asked for every frame', () => {
  vi.useFakeTimers();
  let tries = 0;
  const sound = createSound(() => {
    tries += 1;
    throw 'no device';
  });
  for (let frame = 0; frame < 60; frame++) {
    sound.play(hitAt(0, 0));
    sound.follow(viewOf(0, 0));
  }
  sound.leaveRink();
  expect(tries).toBe(1);
});

test('after the device is lost play goes on, and sound comes back with the next one', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const devices = [];
  const sound = createSound(() => devices[devices.push(new AudioContext({ sinkId: { type: 'none' } })) - 1]);
  sound.follow(viewOf(0, 0));
  await devices[0].close();
  sound.play(hitAt(0, 0));
  sound.leaveRink();
  expect(devices).toHaveLength(1);
  vi.advanceTimersByTime(5000);
  sound.play(hitAt(0, 0));
  expect(devices).toHaveLength(2);
  await devices[1].close();
});

test('a muted game leaves the audio device alone', () => {
  let tries = 0;
  const sound = createSound(() => tries++);
  sound.setMuted(true);
  sound.menu('select');
  sound.follow(viewOf(0, 0));
  expect(tries).toBe(0);
});
