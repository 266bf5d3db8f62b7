import { useMemo } from 'react';
import { currentTurn, type Turn, turnsOf } from '../../../core/hall/turns.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { useClock } from './use-clock.ts';

export function useCurrentTurn(view: TournamentView): Turn | null {
  const clock = useClock(view.id);
  return useMemo(() => currentTurn(turnsOf(view), clock), [view, clock]);
}
