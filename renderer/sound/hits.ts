import type { Surface } from '../../core/match/events.ts';
import { amplified, type Hiss, hiss, panned, type Tone, tone, type Voice } from './synth.ts';

/** The table's own note, under every hit. */
const THUMP = { hertz: 90, attack: 0.002, fade: 0.11 };
/** A hit at this closing speed, in units a second, is as loud as hits get. */
const HARDEST_SPEED = 4000;

const THUMP_LEVELS: Record<Surface, number> = { blade: 0.45, body: 0.55, boards: 0.55, post: 0.35, net: 0.35 };

/** The part that small speakers can play. */
const CLICKS: Record<Surface, Hiss> = {
  blade: { hertz: 3000, q: 0.9, level: 0.9, fade: 0.035 },
  body: { hertz: 1200, q: 1.2, level: 0.8, fade: 0.03 },
  boards: { hertz: 1700, q: 0.7, level: 0.45, fade: 0.07 },
  post: { hertz: 5000, q: 1, level: 0.4, fade: 0.02 },
  net: { hertz: 800, q: 0.5, level: 0.9, fade: 0.18 },
};

const note = (hertz: number, level: number, fade: number): Tone => ({ hertz, level, fade });

/** The notes that the struck thing rings with. */
const RINGS: Record<Surface, readonly Tone[]> = {
  blade: [note(1180, 0.26, 0.05), note(1930, 0.15, 0.035)],
  body: [note(520, 0.28, 0.06), note(790, 0.12, 0.04)],
  boards: [note(205, 0.2, 0.13), note(335, 0.2, 0.11), note(610, 0.1, 0.08)],
  post: [note(1560, 0.24, 0.9), note(1571, 0.08, 0.8), note(4210, 0.11, 0.45), note(7350, 0.04, 0.2)],
  net: [],
};

/** From 0 to 1. The curve lifts soft touches, which would otherwise be lost under the crowd. */
export function forceOf(speed: number): number {
  return Math.min(1, speed / HARDEST_SPEED) ** 0.65;
}

/** A blade through the air. */
export const whiff: Voice = (out, at) => {
  const air = hiss(out, at, { hertz: 700, q: 1.6, level: 0.5, attack: 0.05, fade: 0.16 });
  air.frequency.setValueAtTime(700, at);
  air.frequency.exponentialRampToValueAtTime(2600, at + 0.14);
};

export function hit(surface: Surface, speed: number, pan: number): Voice {
  const click = CLICKS[surface];
  const force = forceOf(speed);
  return (out, at) => {
    const place = amplified(panned(out, pan), force);
    tone(place, at, { ...THUMP, level: THUMP_LEVELS[surface] });
    // A harder hit is brighter as well as louder.
    hiss(place, at, { ...click, hertz: click.hertz * (0.7 + 0.5 * force) });
    for (const ring of RINGS[surface]) tone(place, at, { ...ring, hertz: ring.hertz * (0.95 + 0.08 * force) });
  };
}
