import './pace.css';
import type { ReactNode } from 'react';
import { LEVELS, type Level, MAX_MINUTES, MIN_MINUTES } from '../../../../core/match/setup.ts';
import { t } from '../../../app/text.ts';
import { Choice } from '../../../ui/Field.tsx';

const MINUTES = Array.from({ length: MAX_MINUTES - MIN_MINUTES + 1 }, (_, index) => MIN_MINUTES + index);

export interface Pace {
  level: Level;
  minutes: number;
}

/** How well the computer plays, and how long a match is. */
export function PaceFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }): ReactNode {
  return (
    <div className="row pace">
      <Choice
        label={t('desk.people.level')}
        options={LEVELS.map((value) => ({ value, label: t(`app.level.${value}`) }))}
        value={pace.level}
        onChange={(level) => onChange({ ...pace, level })}
      />
      <MinutesChoice minutes={pace.minutes} onChange={(minutes) => onChange({ ...pace, minutes })} />
    </div>
  );
}

export function MinutesChoice({
  minutes,
  onChange,
}: {
  minutes: number;
  onChange: (minutes: number) => void;
}): ReactNode {
  const options = MINUTES.map((value) => ({ value, label: String(value) }));
  return (
    <div className="pace-minutes">
      <Choice label={t('desk.new.minutes')} options={options} value={minutes} onChange={onChange} />
    </div>
  );
}
