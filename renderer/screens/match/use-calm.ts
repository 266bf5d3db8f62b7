import { useEffect, useState } from 'react';
import { everyFrame } from '../../input/frames.ts';
import { padStates } from '../../input/pad-states.ts';
import { FLURRY_GAP_SECONDS } from './goal-show.ts';

/** Turns true after `leastMs`, or later if keys and buttons are still being pressed from the match. */
export function useCalm(leastMs: number): boolean {
  const [isCalm, setCalm] = useState(false);
  useEffect(() => {
    const waiting = new AbortController();
    let calmAt = performance.now() + leastMs;
    const putOff = (): void => {
      calmAt = Math.max(calmAt, performance.now() + FLURRY_GAP_SECONDS * 1000);
    };
    window.addEventListener('keydown', putOff, waiting);
    window.addEventListener('pointerdown', putOff, waiting);
    everyFrame(() => {
      if (padStates().some(({ held }) => held.length > 0)) putOff();
      if (performance.now() < calmAt) return;
      setCalm(true);
      waiting.abort();
    }, waiting.signal);
    return () => waiting.abort();
  }, [leastMs]);
  return isCalm;
}
