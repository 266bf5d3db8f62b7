import { seededRandom } from '../../core/random.ts';

const NOISE_SECONDS = 3;
/** A sound has faded when it is this much of its peak: 60 dB down. */
const SILENCE = 0.001;

/** Schedules a sound into a node of any audio context, live or offline, at that context's time. */
export type Voice = (out: AudioNode, at: number) => void;

/** In seconds: up to `level`, steady, then away. */
interface Envelope {
  level: number;
  attack?: number;
  hold?: number;
  fade: number;
}

export interface Tone extends Envelope {
  hertz: number;
  wave?: OscillatorType;
}

export interface Hiss extends Envelope {
  hertz: number;
  /** Higher is narrower. */
  q: number;
}

/** Returns the oscillator, so that its pitch can be bent. */
export function tone(out: AudioNode, at: number, { hertz, wave = 'sine', ...envelope }: Tone): OscillatorNode {
  const oscillator = out.context.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.value = hertz;
  oscillator.connect(shaped(out, at, envelope));
  oscillator.start(at);
  oscillator.stop(at + lengthOf(envelope));
  return oscillator;
}

/** A band of noise. Returns its filter, so that the band can be swept. */
export function hiss(out: AudioNode, at: number, { hertz, q, ...envelope }: Hiss): BiquadFilterNode {
  const band = filtered(shaped(out, at, envelope), 'bandpass', hertz, q);
  noiseInto(band, at).stop(at + lengthOf(envelope));
  return band;
}

/** Endless white noise, different in each ear. */
export function noiseInto(out: AudioNode, at: number): AudioBufferSourceNode {
  const source = out.context.createBufferSource();
  source.buffer = noiseOf(out.context);
  source.loop = true;
  source.connect(out);
  // Starting elsewhere in the loop each time keeps two hits from sounding the same.
  source.start(at, (at * 7.3) % NOISE_SECONDS);
  return source;
}

/** Swings a parameter `depth` either way. */
export function wobble(
  context: BaseAudioContext,
  parameter: AudioParam,
  at: number,
  hertz: number,
  depth: number,
): OscillatorNode {
  const oscillator = context.createOscillator();
  const swing = context.createGain();
  oscillator.frequency.value = hertz;
  swing.gain.value = depth;
  oscillator.connect(swing).connect(parameter);
  oscillator.start(at);
  return oscillator;
}

/** Gives a function that eases a parameter towards a value, from wherever the last easing has brought it. */
export function glider(parameter: AudioParam): (to: number, at: number, timeConstant: number) => void {
  let last = { from: parameter.value, to: parameter.value, at: 0, timeConstant: 1 };
  return (to, at, timeConstant) => {
    const from = last.to + (last.from - last.to) * Math.exp((last.at - at) / last.timeConstant);
    parameter.setValueAtTime(from, at);
    parameter.setTargetAtTime(to, at, timeConstant);
    last = { from, to, at, timeConstant };
  };
}

export function filtered(out: AudioNode, type: BiquadFilterType, hertz: number, q = 0.7): BiquadFilterNode {
  const filter = out.context.createBiquadFilter();
  filter.type = type;
  filter.frequency.value = hertz;
  filter.Q.value = q;
  filter.connect(out);
  return filter;
}

export function amplified(out: AudioNode, level: number): GainNode {
  const amplifier = out.context.createGain();
  amplifier.gain.value = level;
  amplifier.connect(out);
  return amplifier;
}

/** From -1, left, to 1. */
export function panned(out: AudioNode, pan: number): StereoPannerNode {
  const panner = out.context.createStereoPanner();
  panner.pan.value = pan;
  panner.connect(out);
  return panner;
}

/** Stereo noise whose loudness follows `shape`, a function of the share of its length gone by. */
export function noiseBuffer(context: BaseAudioContext, seconds: number, shape: (share: number) => number): AudioBuffer {
  const random = seededRandom(1);
  const buffer = context.createBuffer(2, Math.round(seconds * context.sampleRate), context.sampleRate);
  for (const ear of [0, 1]) {
    const samples = new Float32Array(buffer.length);
    for (let index = 0; index < samples.length; index++)
      samples[index] = (2 * random() - 1) * shape(index / samples.length);
    buffer.copyToChannel(samples, ear);
  }
  return buffer;
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const noise = noises.get(context) ?? noiseBuffer(context, NOISE_SECONDS, () => 1);
  noises.set(context, noise);
  return noise;
}

function shaped(out: AudioNode, at: number, { level, attack = 0.001, hold = 0, fade }: Envelope): GainNode {
  const amplifier = amplified(out, 0);
  amplifier.gain.setValueAtTime(0, at);
  amplifier.gain.linearRampToValueAtTime(level, at + attack);
  amplifier.gain.setValueAtTime(level, at + attack + hold);
  amplifier.gain.exponentialRampToValueAtTime(level * SILENCE, at + attack + hold + fade);
  return amplifier;
}

function lengthOf({ attack = 0.001, hold = 0, fade }: Envelope): number {
  return attack + hold + fade;
}
