import { amplified, filtered, noiseBuffer } from './synth.ts';

const ECHO_SECONDS = 1.3;
const ECHO_LEVEL = 0.4;
/** The limiter's curve spans signals up to this many times full scale, and is flat beyond. */
const HEADROOM = 4;
const CEILING = 0.95;
const CURVE_POINTS = 4097;
/** A time constant, in seconds, just long enough to change the volume without a click. */
const VOLUME_GLIDE = 0.015;

export interface Mixer {
  /** For the table and the menus, which are at the player's hands. */
  near: AudioNode;
  /** For what rings round the arena. */
  hall: AudioNode;
  /** From 0 to 1. */
  setVolume(volume: number): void;
}

export function createMixer(context: BaseAudioContext, firstVolume: number): Mixer {
  // Squared, because the ear hears ratios: half the slider is about half as loud.
  const master = amplified(context.destination, firstVolume ** 2);
  const near = limiter(master);
  const echo = context.createConvolver();
  echo.buffer = noiseBuffer(context, ECHO_SECONDS, (share) => Math.exp(-6 * share));
  echo.connect(filtered(amplified(near, ECHO_LEVEL), 'lowpass', 3200));
  const hall = amplified(near, 1);
  hall.connect(echo);
  return {
    near,
    hall,
    setVolume: (volume) => master.gain.setTargetAtTime(volume ** 2, context.currentTime, VOLUME_GLIDE),
  };
}

/** Rounds off peaks. Unlike a compressor it adds no delay, and no sum of sounds can get past it. */
function limiter(out: AudioNode): AudioNode {
  const shaper = out.context.createWaveShaper();
  shaper.curve = Float32Array.from({ length: CURVE_POINTS }, (_, point) => {
    const signal = HEADROOM * ((2 * point) / (CURVE_POINTS - 1) - 1);
    return CEILING * Math.tanh(signal / CEILING);
  });
  shaper.connect(out);
  return amplified(shaper, 1 / HEADROOM);
}
