import { type Column, DECIMALS } from '../../../core/export/table.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import type { GoalieRow } from '../../../core/stats/player-rows.ts';
import { language, t } from '../../app/text.ts';

export const UNKNOWN = '–';

// Making a formatter costs far more than using it, and a table has hundreds of cells.
const formats = new Map<string, Intl.NumberFormat>();

export function numberText(value: number | null, shown?: Column['shown']): string {
  if (value === null) return UNKNOWN;
  const digits = shown === 'percent' ? 1 : shown && shown !== 'date' ? DECIMALS[shown] : 0;
  const key = `${language} ${shown}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, {
      style: shown === 'percent' ? 'percent' : 'decimal',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: 'negative',
      useGrouping: 'min2',
    });
  formats.set(key, format);
  return format.format(value).replace('-', '−');
}

export function gamesText(count: number): string {
  return t('stats.count.games', { count, replace: { count: numberText(count) } });
}

/** The numbers that a player is judged by, in words. */
export function meritLine(row: StarRow): string {
  if (isGoalie(row) && row.saves !== null) {
    const share = numberText(row.savePercentage, 'percent');
    return `${t('stats.count.saves', { count: row.saves })} · ${t('stats.savedShare', { share })}`;
  }
  return `${t('stats.count.goals', { count: row.goals })} · ${t('stats.count.assists', { count: row.assists })}`;
}

export function workloadLine({ games, saves }: GoalieRow): string {
  return `${t('stats.count.saves', { count: saves ?? 0 })} · ${gamesText(games)}`;
}
