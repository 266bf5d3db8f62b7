import { tone, type Voice } from './synth.ts';

/** Semitones above middle C, and the note's start and length in seconds. */
type Note = readonly [semitones: number, start: number, length: number];

/** The loudness of each multiple of a note's pitch. */
interface Instrument {
  partials: readonly (readonly [multiple: number, level: number])[];
  fade: number;
}

const MIDDLE_C = 261.63;
const CHIME: Instrument = {
  partials: [
    [1, 0.13],
    [2, 0.03],
    [4, 0.01],
  ],
  fade: 0.2,
};
const TICK: Instrument = { partials: [[1, 0.05]], fade: 0.06 };
const ORGAN: Instrument = {
  partials: [
    [0.5, 0.04],
    [1, 0.07],
    [2, 0.045],
    [3, 0.03],
    [4, 0.02],
  ],
  fade: 0.25,
};

function tune({ partials, fade }: Instrument, notes: readonly Note[]): Voice {
  return (out, at) => {
    for (const [semitones, start, hold] of notes) {
      const pitch = MIDDLE_C * 2 ** (semitones / 12);
      for (const [multiple, level] of partials)
        tone(out, at + start, { hertz: pitch * multiple, level, attack: 0.004, hold, fade });
    }
  };
}

function chord(semitones: readonly number[], start: number, length: number): Note[] {
  return semitones.map((note) => [note, start, length]);
}

/** The arena's organ climbs towards sudden death. */
export const overtime = tune(ORGAN, [
  [0, 0, 0.12],
  [3, 0.2, 0.12],
  [5, 0.4, 0.12],
  [6, 0.6, 0.12],
  ...chord([7, 14], 0.8, 0.5),
]);

export const MENU_SOUNDS = {
  move: tune(TICK, [[24, 0, 0]]),
  select: tune(CHIME, [
    [12, 0, 0],
    [19, 0.06, 0.01],
  ]),
  back: tune(CHIME, [
    [14, 0, 0],
    [7, 0.06, 0.01],
  ]),
  refuse: tune(CHIME, [
    [-1, 0, 0.04],
    [-2, 0.12, 0.08],
  ]),
  unlock: tune({ ...CHIME, fade: 0.9 }, [
    [12, 0, 0],
    [16, 0.08, 0],
    [19, 0.16, 0],
    [26, 0.24, 0],
    [24, 0.36, 0.1],
  ]),
  champion: tune(ORGAN, [
    [-5, 0, 0.08],
    [0, 0.15, 0.08],
    [4, 0.3, 0.08],
    ...chord([0, 4, 7], 0.45, 0.3),
    ...chord([0, 3, 8], 0.95, 0.3),
    ...chord([2, 5, 10], 1.45, 0.3),
    ...chord([0, 4, 7, 12], 1.95, 1.1),
  ]),
} satisfies Record<string, Voice>;
export type MenuSound = keyof typeof MENU_SOUNDS;
