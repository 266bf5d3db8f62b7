import { z } from 'zod';

/** The game rules ask for a warning 15 to 30 seconds before the start, and for sound through the last 30. */
const WARNING_SECONDS = 20;
export const CLOSING_SECONDS = 30;
const COUNT_IN_SECONDS = 3;

/** Instants are milliseconds since 1970, so every window reads the same time, also after a restart. */
export const clockSchema = z.object({
  turn: z.int(),
  seconds: z.int(),
  /** When play starts. A pause puts it off by its length. */
  startsAt: z.number(),
  pausedAt: z.number().nullable(),
});
export type Clock = z.infer<typeof clockSchema>;

export interface Reading {
  stage: 'warning' | 'playing' | 'over';
  /** Whole seconds to the start, and then to the end. */
  seconds: number;
}

export type Signal =
  | { kind: 'warning' | 'countIn' | 'start' | 'end' }
  | { kind: 'minute'; minutesLeft: number }
  | { kind: 'closing'; secondsLeft: number };

export function startedClock(turn: number, minutes: number, now: number): Clock {
  return { turn, seconds: minutes * 60, startsAt: now + WARNING_SECONDS * 1000, pausedAt: null };
}

export function pausedOrResumed(clock: Clock, now: number): Clock {
  if (clock.pausedAt === null) return { ...clock, pausedAt: now };
  return { ...clock, startsAt: clock.startsAt + now - clock.pausedAt, pausedAt: null };
}

export function readingOf({ seconds, startsAt, pausedAt }: Clock, now: number): Reading {
  const played = ((pausedAt ?? now) - startsAt) / 1000;
  if (played < 0) return { stage: 'warning', seconds: Math.min(WARNING_SECONDS, Math.ceil(-played)) };
  return played < seconds ? { stage: 'playing', seconds: Math.ceil(seconds - played) } : { stage: 'over', seconds: 0 };
}

/** The signals from `since` on, each with its instant. A paused clock has none. */
export function signalsOf({ seconds, startsAt, pausedAt }: Clock, since: number): (Signal & { at: number })[] {
  if (pausedAt !== null) return [];
  const signalAt = (second: number): Signal | null => {
    const secondsLeft = seconds - second;
    if (second === -WARNING_SECONDS) return { kind: 'warning' };
    if (second < 0) return second >= -COUNT_IN_SECONDS ? { kind: 'countIn' } : null;
    if (second === 0) return { kind: 'start' };
    if (secondsLeft === 0) return { kind: 'end' };
    if (secondsLeft <= CLOSING_SECONDS) return { kind: 'closing', secondsLeft };
    return second % 60 === 0 ? { kind: 'minute', minutesLeft: secondsLeft / 60 } : null;
  };
  return Array.from({ length: WARNING_SECONDS + seconds + 1 }, (_, index) => index - WARNING_SECONDS).flatMap(
    (second) => {
      const [signal, at] = [signalAt(second), startsAt + second * 1000];
      return signal && at >= since ? [{ ...signal, at }] : [];
    },
  );
}
