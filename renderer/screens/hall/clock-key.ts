import { useEffect } from 'react';
import { api } from '../../app/api.ts';
import { attempt } from '../../ui/toast.ts';

/** It types nothing, so it works in the middle of a score too. */
export const CLOCK_KEY = 'F2';

/** Gives the press itself, for a button. */
export function useClockKey(tournamentId: number): () => void {
  const press = (): void => void attempt(() => api.pressClock({ tournamentId }));
  useEffect(() => {
    const follow = ({ key, repeat }: KeyboardEvent): void => void (key === CLOCK_KEY && !repeat && press());
    window.addEventListener('keydown', follow);
    return () => window.removeEventListener('keydown', follow);
  });
  return press;
}
