import type { Surface } from '../../core/match/events.ts';
import { amplified, hiss, panned, tone, type Voice } from './synth.ts';

/** The table's own note, under every hit. */
const THUMP = { hertz: 90, attack: 0.002, fade: 0.11 };
/** A hit at this closing speed, in units a second, is as loud as hits get. */
const HARDEST_SPEED = 4000;

interface Timbre {
  thump: number;
  /** The part that small speakers can play. */
  click: { hertz: number; q: number; level: number; fade: number };
  /** The notes that the struck thing rings with. */
  modes: readonly (readonly [hertz: number, level: number, fade: number])[];
}

const TIMBRES: Record<Surface, Timbre> = {
  blade: {
    thump: 0.45,
    click: { hertz: 3000, q: 0.9, level: 0.9, fade: 0.035 },
    modes: [
      [1180, 0.26, 0.05],
      [1930, 0.15, 0.035],
    ],
  },
  body: {
    thump: 0.55,
    click: { hertz: 1200, q: 1.2, level: 0.8, fade: 0.03 },
    modes: [
      [520, 0.28, 0.06],
      [790, 0.12, 0.04],
    ],
  },
  boards: {
    thump: 0.55,
    click: { hertz: 1700, q: 0.7, level: 0.45, fade: 0.07 },
    modes: [
      [205, 0.2, 0.13],
      [335, 0.2, 0.11],
      [610, 0.1, 0.08],
    ],
  },
  post: {
    thump: 0.35,
    click: { hertz: 5000, q: 1, level: 0.4, fade: 0.02 },
    modes: [
      [1560, 0.24, 0.9],
      [1571, 0.08, 0.8],
      [4210, 0.11, 0.45],
      [7350, 0.04, 0.2],
    ],
  },
  net: { thump: 0.35, click: { hertz: 800, q: 0.5, level: 0.9, fade: 0.18 }, modes: [] },
};

/** From 0 to 1. The curve lifts soft touches, which would otherwise be lost under the crowd. */
export function forceOf(speed: number): number {
  return Math.min(1, speed / HARDEST_SPEED) ** 0.65;
}

export function hit(surface: Surface, speed: number, pan: number): Voice {
  const { thump, click, modes } = TIMBRES[surface];
  const force = forceOf(speed);
  return (out, at) => {
    const place = amplified(panned(out, pan), force);
    tone(place, at, { ...THUMP, level: thump });
    // A harder hit is brighter as well as louder.
    hiss(place, at, { ...click, hertz: click.hertz * (0.7 + 0.5 * force) });
    for (const [hertz, level, fade] of modes) tone(place, at, { hertz: hertz * (0.95 + 0.08 * force), level, fade });
  };
}
