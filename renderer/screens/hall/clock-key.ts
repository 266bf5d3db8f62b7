import { api } from '../../app/api.ts';
import { useShortcut } from '../../app/shortcuts.ts';
import { attempt } from '../../ui/toast.ts';

/** It types nothing, so it works in the middle of a score too. */
export const CLOCK_KEY = 'F2';

/** Gives the press itself, for a button. */
export function useClockKey(tournamentId: number, enabled = true): () => void {
  const press = (): void => void attempt(() => api.pressClock({ tournamentId }));
  useShortcut([CLOCK_KEY], press, { enabled });
  return press;
}
