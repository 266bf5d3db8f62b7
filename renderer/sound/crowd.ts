import { GOAL_LINE_X } from '../../core/match/geometry.ts';
import type { MatchView } from '../../core/match/view.ts';
import { seededRandom } from '../../core/random.ts';
import { amplified, filtered, glider, hiss, noiseInto, panned, type Voice, wobble } from './synth.ts';

const MURMUR = { level: 0.11, hertz: 380 };
const ROAR = { level: 0.38, hertz: 720 };
/** Time constants, in seconds: a crowd is quick to rise and slow to settle. */
const [RISING, SETTLING, LEAVING] = [0.18, 0.8, 0.15];
/** The crowd stirs when the puck is this near a goal, in table units. */
const CHANCE_RANGE = 380;
/** A puck this fast, in units a second, has all of its attention. */
const THRILLING_SPEED = 2000;
const OVERTIME_TENSION = 0.25;
const APPLAUSE_DELAY = 1.2;
const APPLAUSE_SECONDS = 5;
const CLAPS_PER_SECOND = 28;
/** Points a second in the curve of a stand's clapping. */
const CLAP_CURVE_RATE = 400;
const APPLAUSE = [
  { pan: -0.7, hertz: 1300, claps: clapping(1) },
  { pan: 0.7, hertz: 2000, claps: clapping(2) },
];

export interface Crowd {
  /** From 0, a murmur, to 1. */
  excite(excitement: number, at: number): void;
  leave(at: number): void;
}

/** From 0 to 1: highest for a fast puck in front of a goal. */
export function excitementOf({ phase, overtime, puck, puckVelocity }: MatchView): number {
  const tension = overtime ? OVERTIME_TENSION : 0;
  if (phase !== 'live') return tension;
  const outFromGoal = GOAL_LINE_X - Math.abs(puck.x);
  const nearness = Math.max(0, 1 - Math.hypot(outFromGoal, puck.y) / CHANCE_RANGE) * (outFromGoal < 0 ? 0.4 : 1);
  const pace = Math.min(1, Math.hypot(puckVelocity.x, puckVelocity.y) / THRILLING_SPEED);
  return Math.min(1, tension + nearness * (0.9 + 0.6 * pace));
}

/** Noise through the two lowest resonances of a voice, each wandering so that it never sounds like a fan. */
export function gatherCrowd(out: AudioNode, start: number): Crowd {
  const { context } = out;
  const loudness = amplified(filtered(out, 'lowpass', 2200), 0);
  const restless = amplified(loudness, 1);
  const low = filtered(restless, 'bandpass', MURMUR.hertz, 1.1);
  const high = filtered(amplified(restless, 0.45), 'bandpass', 1150, 2.2);
  const sources = [
    noiseInto(low, start),
    noiseInto(high, start + 0.1),
    wobble(context, restless.gain, start, 0.23, 0.14),
    wobble(context, restless.gain, start, 3.1, 0.05),
    wobble(context, low.detune, start, 0.37, 140),
    wobble(context, high.detune, start, 1.3, 160),
  ];
  const glideLevel = glider(loudness.gain);
  const glidePitch = glider(low.frequency);
  let current = -1;
  const excite = (excitement: number, at: number): void => {
    const haste = excitement > current ? RISING : SETTLING;
    current = excitement;
    glideLevel(MURMUR.level + (ROAR.level - MURMUR.level) * excitement, at, haste);
    glidePitch(MURMUR.hertz + (ROAR.hertz - MURMUR.hertz) * excitement, at, haste);
  };
  excite(0, start);
  return {
    excite,
    leave(at) {
      glideLevel(0, at, LEAVING);
      for (const source of sources) source.stop(at + 8 * LEAVING);
    },
  };
}

/** The roar after a goal, which breaks up into applause. */
export const cheer: Voice = (out, at) => {
  const stands = filtered(out, 'lowpass', 3400);
  const swell = { attack: 0.6, hold: 1.3, fade: 6 };
  for (const [hertz, level] of [
    [700, 0.95],
    [1250, 0.55],
    [2600, 0.12],
  ] as const) {
    const voices = hiss(stands, at + hertz / 1e5, { hertz, q: 1.8, level, ...swell });
    voices.detune.setValueAtTime(-500, at);
    voices.detune.linearRampToValueAtTime(100, at + swell.attack);
    voices.detune.linearRampToValueAtTime(-300, at + 5);
  }
  for (const { pan, hertz, claps } of APPLAUSE) {
    const hands = amplified(panned(stands, pan), 0);
    const start = at + APPLAUSE_DELAY;
    hands.gain.setValueCurveAtTime(claps, start, APPLAUSE_SECONDS);
    hiss(hands, start, { hertz, q: 1.5, level: 0.45, attack: 0.6, hold: 0.6, fade: APPLAUSE_SECONDS });
  }
};

/** The loudness of many hands over time: sharp rises at random, each gone in a few hundredths of a second. */
function clapping(seed: number): Float32Array {
  const random = seededRandom(seed);
  let level = 0;
  return Float32Array.from({ length: APPLAUSE_SECONDS * CLAP_CURVE_RATE }, () => {
    level = random() < CLAPS_PER_SECOND / CLAP_CURVE_RATE ? 0.4 + 0.6 * random() : level * 0.75;
    return level;
  });
}

/** The falling "ooh" at a near miss. */
export const gasp: Voice = (out, at) => {
  const voices = hiss(filtered(out, 'lowpass', 1400), at, {
    hertz: 560,
    q: 3.5,
    level: 0.6,
    attack: 0.2,
    hold: 0.15,
    fade: 1.6,
  });
  voices.detune.setValueAtTime(0, at + 0.2);
  voices.detune.linearRampToValueAtTime(-800, at + 1.1);
};
