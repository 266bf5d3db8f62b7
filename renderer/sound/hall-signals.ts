import type { Signal } from '../../core/hall/clock.ts';
import { buzzer } from './signals.ts';
import { tone, type Voice } from './synth.ts';

const A5_HERTZ = 880;
/** The closing tune, in semitones from A5. It climbs a tone every ten seconds, so that players hear how long is left. */
const CLOSING_TUNE = [-12, -8, -5, -8];
const LAST_SECONDS = 5;

const pitch = (semitones: number): number => A5_HERTZ * 2 ** (semitones / 12);

function chimes(semitones: readonly number[], apart: number): Voice {
  return (out, at) => {
    for (const [index, step] of semitones.entries())
      tone(out, at + index * apart, { hertz: pitch(step), wave: 'triangle', level: 0.45, hold: 0.12, fade: 0.7 });
  };
}

function beep(semitones: number, hold: number): Voice {
  return (out, at) =>
    void tone(out, at, { hertz: pitch(semitones), wave: 'square', level: 0.22, attack: 0.005, hold, fade: 0.1 });
}

/** One second of the tune. */
function closing(secondsLeft: number): Voice {
  const rise = 2 * (3 - Math.ceil(secondsLeft / 10));
  return (out, at) => {
    for (const [index, step] of CLOSING_TUNE.entries()) {
      const start = at + index / CLOSING_TUNE.length;
      tone(out, start, { hertz: pitch(step + rise), wave: 'triangle', level: 0.25, hold: 0.16, fade: 0.3 });
    }
    if (secondsLeft <= LAST_SECONDS) beep(0, 0.08)(out, at);
  };
}

/** Each must be told from the others by ear, over the clatter of the tables. */
export function voiceOf(signal: Signal): Voice {
  switch (signal.kind) {
    case 'warning':
      return chimes([-9, -5, -2, 3], 0.28);
    case 'countIn':
      return beep(-5, 0.12);
    case 'start':
      return beep(7, 0.8);
    case 'minute':
      return chimes(new Array(Math.min(signal.minutesLeft, 5)).fill(3), 0.35);
    case 'closing':
      return closing(signal.secondsLeft);
    case 'end':
      return (out, at) => {
        for (const blast of [0, 0.02, 1]) buzzer(out, at + blast);
      };
  }
}
