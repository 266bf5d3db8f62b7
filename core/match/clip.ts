// A clip is a version byte, then deflated 16-bit numbers: thirteen tracks (the puck, then the figures), each a count
// of keys and then each key's step, x, y and angle as differences from the key before. Motion between keys is
// straight, and keys lie wherever it is not, so a bounce keeps its corner however fast it was.
import { deflateSync, inflateSync } from 'fflate';
import { BLADE_REACH, type Point } from './geometry.ts';
import { clamp, length } from './plane.ts';
import { MAX_CLIP_BYTES } from './record.ts';
import { STEPS_PER_SECOND } from './time.ts';
import type { Frame, Pose } from './view.ts';

/** A clip counts time in the table's steps, so steps of another length would need another version. */
const VERSION = 1;
const TRACKS = 13;
const PARTS_PER_UNIT = 4;
const PARTS_PER_RADIAN = 100;
/** How far a played-back puck or blade may stray from the real one, in units. */
const TOLERANCE = 1.5;

/** The x, y and angle of each track. */
export const SAMPLE_SIZE = TRACKS * 3;

export interface Clip {
  seconds: number;
  puckAt(seconds: number): Point;
  frameAt(seconds: number): Frame;
}

interface Key extends Pose {
  sample: number;
}

/** `samples` holds `SAMPLE_SIZE` numbers for every step. Angles run on past a full turn. */
export function encodeClip(samples: Float32Array, tolerance = TOLERANCE): Uint8Array<ArrayBuffer> {
  const numbers: number[] = [];
  for (let track = 0; track < TRACKS; track++) {
    const keys = [0, ...keysAfter(samples, track, 0, samples.length / SAMPLE_SIZE - 1, tolerance)];
    numbers.push(keys.length);
    let before = [0, 0, 0, 0];
    const wholeTurns = 2 * Math.PI * Math.round(read(samples, 0, track, 2) / (2 * Math.PI));
    for (const sample of keys) {
      const key = [
        sample,
        Math.round(read(samples, sample, track, 0) * PARTS_PER_UNIT),
        Math.round(read(samples, sample, track, 1) * PARTS_PER_UNIT),
        Math.round((read(samples, sample, track, 2) - wholeTurns) * PARTS_PER_RADIAN),
      ];
      numbers.push(...key.map((value, field) => value - (before[field] ?? 0)));
      before = key;
    }
  }
  const bytes = Uint8Array.of(VERSION, ...deflateSync(new Uint8Array(Int16Array.from(numbers).buffer)));
  return bytes.length <= MAX_CLIP_BYTES ? bytes : encodeClip(samples, tolerance * 2);
}

export function decodeClip(bytes: Uint8Array): Clip {
  if (bytes[0] !== VERSION) throw new RangeError(`A goal clip of version ${bytes[0]} cannot be played`);
  const numbers = new Int16Array(inflateSync(bytes.subarray(1)).slice().buffer).values();
  const next = (): number => {
    const { value } = numbers.next();
    if (value === undefined) throw new RangeError('The goal clip is cut short');
    return value;
  };
  const readTrack = (): Key[] => {
    let key: Key = { sample: 0, x: 0, y: 0, angle: 0 };
    return Array.from({ length: next() }, () => {
      key = {
        sample: key.sample + next(),
        x: key.x + next() / PARTS_PER_UNIT,
        y: key.y + next() / PARTS_PER_UNIT,
        angle: key.angle + next() / PARTS_PER_RADIAN,
      };
      return key;
    });
  };
  const puck = readTrack();
  const figures = Array.from({ length: TRACKS - 1 }, readTrack);
  const lastSample = puck.at(-1)?.sample ?? 0;
  const sampleAt = (seconds: number): number => clamp(seconds * STEPS_PER_SECOND, 0, lastSample);
  const puckAt = (seconds: number): Point => {
    const { x, y } = poseAt(puck, sampleAt(seconds));
    return { x, y };
  };
  return {
    seconds: lastSample / STEPS_PER_SECOND,
    puckAt,
    frameAt: (seconds) => ({ puck: puckAt(seconds), figures: figures.map((keys) => poseAt(keys, sampleAt(seconds))) }),
  };
}

function read(samples: Float32Array, sample: number, track: number, field: number): number {
  return samples[sample * SAMPLE_SIZE + track * 3 + field] ?? 0;
}

/** Douglas-Peucker in time: splits at the sample that strays most from steady motion between the two ends. */
function keysAfter(samples: Float32Array, track: number, first: number, last: number, tolerance: number): number[] {
  const x = read(samples, first, track, 0);
  const y = read(samples, first, track, 1);
  const angle = read(samples, first, track, 2);
  const stepX = (read(samples, last, track, 0) - x) / (last - first);
  const stepY = (read(samples, last, track, 1) - y) / (last - first);
  const stepAngle = (read(samples, last, track, 2) - angle) / (last - first);
  let worst = first;
  let worstStray = tolerance;
  for (let sample = first + 1; sample < last; sample++) {
    const steps = sample - first;
    const stray =
      length(read(samples, sample, track, 0) - x - stepX * steps, read(samples, sample, track, 1) - y - stepY * steps) +
      Math.abs(read(samples, sample, track, 2) - angle - stepAngle * steps) * BLADE_REACH;
    if (stray > worstStray) {
      worst = sample;
      worstStray = stray;
    }
  }
  if (worst === first) return [last];
  return [...keysAfter(samples, track, first, worst, tolerance), ...keysAfter(samples, track, worst, last, tolerance)];
}

function poseAt(keys: readonly Key[], sample: number): Pose {
  const index = keys.findLastIndex((key) => key.sample <= sample);
  const from = keys[index];
  if (!from) throw new RangeError('The goal clip has an empty track');
  const to = keys[index + 1] ?? from;
  const share = to === from ? 0 : (sample - from.sample) / (to.sample - from.sample);
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    angle: from.angle + (to.angle - from.angle) * share,
  };
}
