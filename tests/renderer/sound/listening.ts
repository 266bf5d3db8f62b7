import { once } from 'node:events';
import { OfflineAudioContext } from 'node-web-audio-api';

const RATE = 44_100;

/** Renders what `play` schedules, and gives each ear and their mean. */
export async function record(seconds, play) {
  const context = new OfflineAudioContext(2, Math.round(seconds * RATE), RATE);
  play(context);
  // The library's promise can settle before it has the buffer.
  const [[{ renderedBuffer: buffer }]] = await Promise.all([once(context, 'complete'), context.startRendering()]);
  const [left, right] = [0, 1].map((ear) => Float32Array.from(buffer.getChannelData(ear)));
  return { left, right, both: left.map((sample, index) => (sample + right[index]) / 2) };
}

export function recordVoice(seconds, voice) {
  return record(seconds, (context) => voice(context.destination, 0));
}

export function during(samples, from, to) {
  return samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
}

export function loudness(samples) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The power at one frequency (Goertzel's recurrence). */
function powerAt(samples, hertz) {
  const turn = 2 * Math.cos((2 * Math.PI * hertz) / RATE);
  let last = 0;
  let before = 0;
  for (const sample of samples) {
    const next = sample + turn * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - turn * last * before;
}

function spectrum(samples, from, to, step) {
  return Array.from({ length: Math.floor((to - from) / step) }, (_, bin) => powerAt(samples, from + bin * step));
}

export function pitch(samples, from = 40, to = 4000, step = 5) {
  const powers = spectrum(samples, from, to, step);
  return from + step * powers.indexOf(Math.max(...powers));
}

export function energy(samples, from, to) {
  return spectrum(samples, from, to, 10).reduce((sum, power) => sum + power, 0);
}
