import type { ReactNode } from 'react';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/toast.ts';
import { ClockFace } from './ClockFace.tsx';
import { CLOCK_KEY, useClockKey } from './clock-key.ts';
import { useClock, useReading } from './use-clock.ts';

/** The desk's clock, with its buttons and its key. */
export function TurnClock({ view: { id: tournamentId } }: { view: TournamentView }): ReactNode {
  const clock = useClock(tournamentId);
  const reading = useReading(clock);
  const press = useClockKey(tournamentId);
  const action = !reading || reading.stage === 'over' ? 'start' : clock?.pausedAt === null ? 'pause' : 'resume';
  return (
    <div className="row turn-clock">
      {clock && <ClockFace clock={clock} />}
      <Button icon={action === 'pause' ? 'pause' : 'play'} aria-keyshortcuts={CLOCK_KEY} onClick={press}>
        {t(`hall.clock.${action}`)} <kbd>{CLOCK_KEY}</kbd>
      </Button>
      {clock && action !== 'pause' && (
        <Button
          look="quiet"
          icon="close"
          aria-label={t('hall.clock.reset')}
          onClick={() => attempt(() => api.resetClock({ tournamentId }))}
        />
      )}
    </div>
  );
}
