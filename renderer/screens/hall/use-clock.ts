import { useEffect, useState } from 'react';
import { type Clock, type Reading, readingOf } from '../../../core/hall/clock.ts';
import { useApi } from '../../app/api.ts';

export function useClock(tournamentId: number): Clock | null {
  return useApi('clocks', undefined).data?.[tournamentId] ?? null;
}

/** Every window turns its digits on the clock's own second. */
export function useReading(clock: Clock | null): Reading | null {
  const now = useNow(1000, clock?.pausedAt === null ? clock.startsAt : null);
  return clock && readingOf(clock, now);
}

/** Whether play is about to start. Once it has, the seconds cause no more rendering. */
export function useIsWarning(clock: Clock | null): boolean {
  const isWarning = clock !== null && readingOf(clock, Date.now()).stage === 'warning';
  useNow(1000, isWarning && clock.pausedAt === null ? clock.startsAt : null);
  return isWarning;
}

/** The time, with a new rendering every `period` milliseconds counted from `origin`, or none without one. */
export function useNow(period: number, origin: number | null = 0): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (origin === null) return;
    const timer = setTimeout(
      () => setTick(Date.now()),
      period - ((((Date.now() - origin) % period) + period) % period),
    );
    return () => clearTimeout(timer);
  });
  return Date.now();
}
