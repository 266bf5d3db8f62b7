import { type ReactNode, useMemo } from 'react';
import { minutesLeft, type TimedPhase } from '../../../core/hall/finish.ts';
import type { Entrant } from '../../../core/tournament/tournament.ts';
import { language, t } from '../../app/text.ts';
import { useNow } from './use-clock.ts';

const MINUTE = 60_000;
/** Nobody plays longer than this at a sitting, so a time of day would mislead. */
const LONGEST_DAY_MINUTES = 14 * 60;
/** An estimate is no finer than this. */
const ROUNDING = 5 * MINUTE;

interface FinishTimeProps {
  phases: readonly TimedPhase[];
  tables: number;
  /** On one computer: games between two of its own teams take no time. */
  entrants?: readonly Partial<Pick<Entrant, 'person'>>[];
  /** Without the length of play. */
  brief?: boolean;
}

/** When the last game ends, if play goes on from now. */
export function FinishTime({ phases, tables, entrants, brief }: FinishTimeProps): ReactNode {
  const now = useNow(MINUTE);
  const { least, most } = useMemo(
    () => minutesLeft({ phases, entrants: entrants?.map(({ person = null }) => ({ person })) }, tables),
    [phases, tables, entrants],
  );
  if (most === 0) return null;
  const length = [...new Set([least, most])].map(lengthOf).join(' – ');
  const [from, to] = [least, most].map((minutes) =>
    new Date(Math.ceil((now + minutes * MINUTE) / ROUNDING) * ROUNDING).toLocaleTimeString(language, {
      timeStyle: 'short',
    }),
  );
  if (most > LONGEST_DAY_MINUTES) return <span className="finish-time">{t('hall.finish.long', { length })}</span>;
  return (
    <span className="finish-time">
      {from === to ? t('hall.finish.at', { time: from }) : t('hall.finish.between', { from, to })}
      {!brief && <span className="muted"> · {t('hall.finish.length', { length })}</span>}
    </span>
  );
}

function lengthOf(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return t(hours > 0 ? 'hall.finish.hours' : 'hall.finish.minutes', { hours, minutes: minutes % 60 });
}
