import { describe, expect, test } from 'vitest';
import { cheer, gasp, gatherCrowd } from '../../../renderer/sound/crowd.ts';
import { hit } from '../../../renderer/sound/hits.ts';
import { buzzer, goalHorn, holdWarning, lastThirtySeconds, whistle } from '../../../renderer/sound/signals.ts';
import { MENU_SOUNDS, overtime } from '../../../renderer/sound/tunes.ts';
import { during, energy, loudness, peak, pitch, record, recordVoice } from './listening.ts';

const recordHit = async (surface, speed = 2500) => (await recordVoice(0.3, hit(surface, speed, 0))).both;

describe.each(['blade', 'body', 'boards', 'post', 'net'])('a hit on the %s', (surface) => {
  test('has a low tone of about 90 Hz', async () => {
    const hertz = pitch(await recordHit(surface), 30, 400, 1);
    expect(hertz).toBeGreaterThan(80);
    expect(hertz).toBeLessThan(100);
  });

  test('has a part that laptop speakers can play', async () => {
    const samples = await recordHit(surface);
    expect(energy(samples, 300, 6000) / energy(samples, 30, 6000)).toBeGreaterThan(0.1);
  });

  test('is louder when harder', async () => {
    const [soft, firm, hard] = await Promise.all([200, 1200, 4000].map((speed) => recordHit(surface, speed)));
    expect(loudness(firm)).toBeGreaterThan(1.5 * loudness(soft));
    expect(loudness(hard)).toBeGreaterThan(1.5 * loudness(firm));
  });
});

test.each(['blade', 'body', 'boards'])('a hit on the %s fades in a few hundredths of a second', async (surface) => {
  const samples = await recordHit(surface);
  expect(peak(during(samples, 0.01, 0.03))).toBeGreaterThan(0.2 * peak(samples));
  expect(peak(during(samples, 0.06, 0.3))).toBeLessThan(0.05 * peak(samples));
});

test('the post rings on, high, after the others have faded', async () => {
  const tail = during(await recordHit('post'), 0.15, 0.3);
  expect(loudness(tail)).toBeGreaterThan(0.01);
  expect(pitch(tail)).toBeGreaterThan(1400);
});

test('boards, body, blade and post each sound at least a third higher than the last', async () => {
  const hits = await Promise.all(['boards', 'body', 'blade', 'post'].map((surface) => recordHit(surface)));
  const notes = hits.map((samples) => pitch(samples, 190, 5000));
  for (const [index, note] of notes.slice(1).entries()) expect(note / notes[index]).toBeGreaterThan(1.25);
});

test('the whistle is a high tone that trills about thirty times a second', async () => {
  const { both } = await recordVoice(0.7, whistle(0.6));
  const slices = Array.from({ length: 100 }, (_, slice) => during(both, 0.1 + slice * 0.005, 0.105 + slice * 0.005));
  const pitches = slices.map((slice) => pitch(slice, 2000, 4000, 10));
  const mean = pitches.reduce((sum, hertz) => sum + hertz) / pitches.length;
  const trills = pitches.filter((hertz, index) => hertz > mean && pitches[index - 1] <= mean).length;
  expect(mean).toBeCloseTo(2900, -2);
  expect(Math.max(...pitches) - Math.min(...pitches)).toBeGreaterThan(150);
  expect(trills / 0.5).toBeCloseTo(30, -1);
});

test('the goal horn holds a low chord for over a second, then dies away', async () => {
  const { both } = await recordVoice(2.6, goalHorn);
  const held = during(both, 0.3, 1.3);
  for (const note of [156, 185, 233]) expect(Math.abs(pitch(held, note - 14, note + 14, 1) - note)).toBeLessThan(2);
  expect(pitch(held, 40, 1500, 1)).toBeLessThan(240);
  expect(loudness(during(both, 1.2, 1.5))).toBeGreaterThan(0.05);
  expect(peak(during(both, 2.3, 2.6))).toBeLessThan(0.005);
});

test('the buzzer is a steady, harsh 220 Hz for a second', async () => {
  const { both } = await recordVoice(1.4, buzzer);
  const held = during(both, 0.1, 0.3);
  expect(pitch(held)).toBe(220);
  expect(energy(held, 400, 3000)).toBeGreaterThan(0.3 * energy(held, 40, 400));
  expect(loudness(during(both, 0.8, 1)) / loudness(held)).toBeCloseTo(1, 1);
  expect(peak(during(both, 1.2, 1.4))).toBeLessThan(0.001);
});

test.each([
  ['the last 30 seconds', lastThirtySeconds, 3, 880],
  ['a puck held too long', holdWarning, 2, 660],
])('%s has its own pips', async (_, voice, count, hertz) => {
  const { both } = await recordVoice(1, voice);
  const sounding = Array.from({ length: 100 }, (_, slice) => peak(during(both, slice / 100, (slice + 1) / 100)) > 0.05);
  expect(sounding.filter((on, slice) => on && !sounding[slice - 1])).toHaveLength(count);
  expect(pitch(during(both, 0, 0.1))).toBe(hertz);
});

test('the crowd is noise that rises with a chance, settles, and leaves', async () => {
  const { both } = await record(9, (context) => {
    const crowd = gatherCrowd(context.destination, 0);
    crowd.excite(1, 2);
    crowd.excite(0, 3.5);
    crowd.leave(7.5);
  });
  const [murmur, chance, after] = [during(both, 1, 2), during(both, 2.5, 3.5), during(both, 6.5, 7.5)];
  expect(loudness(murmur)).toBeGreaterThan(0.002);
  expect(loudness(chance)).toBeGreaterThan(2.5 * loudness(murmur));
  expect(loudness(after)).toBeLessThan(0.5 * loudness(chance));
  expect(peak(during(both, 8.8, 9))).toBeLessThan(0.0001);

  const slice = during(chance, 0, 0.1);
  const note = pitch(slice, 40, 4000, 10);
  expect(energy(slice, note - 10, note + 20)).toBeLessThan(0.3 * energy(slice, 40, 4000));
  expect(energy(slice, 4000, 8000)).toBeLessThan(0.02 * energy(slice, 40, 4000));
});

test('the cheer after a goal swells, holds and ebbs', async () => {
  const { both } = await recordVoice(6, cheer);
  const [start, rising, height, ebb] = [0, 0.25, 1, 5].map((from) => loudness(during(both, from, from + 0.15)));
  expect(rising).toBeGreaterThan(2 * start);
  expect(height).toBeGreaterThan(1.5 * rising);
  expect(ebb).toBeLessThan(0.1 * height);
});

test('the gasp at a near miss falls in pitch', async () => {
  const { both } = await recordVoice(1.5, gasp);
  const highOverLow = (samples) => energy(samples, 470, 900) / energy(samples, 200, 470);
  expect(highOverLow(during(both, 0.1, 0.35))).toBeGreaterThan(1);
  expect(highOverLow(during(both, 1, 1.25))).toBeLessThan(1);
});

test.each([
  ['select', MENU_SOUNDS.select, 0.07, 1],
  ['back', MENU_SOUNDS.back, 0.07, -1],
  ['refuse', MENU_SOUNDS.refuse, 0.13, -1],
  ['unlock', MENU_SOUNDS.unlock, 0.38, 1],
  ['champion', MENU_SOUNDS.champion, 0.32, 1],
  ['overtime', overtime, 0.62, 1],
])('the %s tune goes the way of its mood, and ends', async (_, voice, later, direction) => {
  const { both } = await recordVoice(3.6, voice);
  const [first, last] = [0, later].map((from) => pitch(during(both, from, from + 0.05)));
  expect(Math.sign(last - first)).toBe(direction);
  expect(peak(during(both, 3.4, 3.6))).toBe(0);
});

test('moving through a menu is a short, quiet tick', async () => {
  const { both } = await recordVoice(0.2, MENU_SOUNDS.move);
  expect(pitch(both)).toBeCloseTo(1046, -1);
  expect(peak(both)).toBeLessThan(0.1);
  expect(peak(during(both, 0.07, 0.2))).toBe(0);
});
