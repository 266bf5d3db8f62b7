import './hall.css';
import type { ReactNode } from 'react';
import { CLOSING_SECONDS, type Clock } from '../../../core/hall/clock.ts';
import { t } from '../../app/text.ts';
import { useReading } from './use-clock.ts';

export function ClockFace({ clock }: { clock: Clock }): ReactNode {
  const { stage, seconds } = useReading(clock) ?? { stage: 'over', seconds: 0 };
  const state = clock.pausedAt === null ? stage : 'paused';
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <div
      className="clock-face"
      role="timer"
      aria-label={t('hall.clock.title')}
      data-state={state === 'playing' && seconds <= CLOSING_SECONDS ? 'closing' : state}
    >
      <span className="caption">{t(`hall.clock.${state}`)}</span>
      <span className="headline">{time}</span>
    </div>
  );
}
