import { filtered, hiss, tone, type Voice, wobble } from './synth.ts';

const WHISTLE_HERTZ = 2900;
/** The pea going round. */
const TRILL = { hertz: 30, depth: 130 };
/** Three air horns, a minor chord apart. */
const HORN_CHORD = [155.6, 185, 233.1];
const HORN_SECONDS = 1.5;
const BUZZER_HERTZ = 220;
const PIP_HERTZ = 880;

export function whistle(seconds: number): Voice {
  return (out, at) => {
    const breath = { attack: 0.015, hold: seconds, fade: 0.12 };
    const note = tone(out, at, { hertz: WHISTLE_HERTZ, level: 0.11, ...breath });
    note.detune.setValueAtTime(-200, at);
    note.detune.linearRampToValueAtTime(0, at + 0.04);
    wobble(out.context, note.frequency, at, TRILL.hertz, TRILL.depth).stop(at + seconds + breath.fade);
    hiss(out, at, { hertz: WHISTLE_HERTZ, q: 6, level: 0.06, ...breath });
  };
}

export const goalHorn: Voice = (out, at) => {
  const bell = filtered(out, 'lowpass', 1500, 3);
  for (const hertz of HORN_CHORD) {
    // Two reeds a little apart beat against each other, and both start flat until the air is up.
    for (const cents of [-5, 5]) {
      const reed = tone(bell, at, {
        hertz,
        wave: 'sawtooth',
        level: 0.095,
        attack: 0.06,
        hold: HORN_SECONDS,
        fade: 0.8,
      });
      reed.detune.setValueAtTime(cents - 160, at);
      reed.detune.linearRampToValueAtTime(cents, at + 0.14);
    }
  }
};

export const buzzer: Voice = (out, at) => {
  const speaker = filtered(out, 'lowpass', 2600, 4);
  const blast = { attack: 0.008, hold: 1, fade: 0.15 };
  tone(speaker, at, { hertz: BUZZER_HERTZ, wave: 'sawtooth', level: 0.2, ...blast });
  tone(speaker, at, { hertz: BUZZER_HERTZ * 1.5 + 3, wave: 'square', level: 0.06, ...blast });
};

export const lastThirtySeconds: Voice = (out, at) => {
  for (const pip of [0, 1, 2]) {
    tone(out, at + pip * 0.24, {
      hertz: PIP_HERTZ,
      wave: 'triangle',
      level: 0.24,
      attack: 0.005,
      hold: 0.1,
      fade: 0.12,
    });
  }
};

export const holdWarning: Voice = (out, at) => {
  for (const pip of [0, 1])
    tone(out, at + pip * 0.12, { hertz: PIP_HERTZ * 0.75, wave: 'triangle', level: 0.2, hold: 0.04, fade: 0.08 });
};
