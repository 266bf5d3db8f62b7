import { dayOf } from '../../../core/stats/match-row.ts';
import { language } from '../../app/text.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

export function dayText(playedAt: string): string {
  const format = formats.get(language) ?? new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  formats.set(language, format);
  return format.format(new Date(dayOf(playedAt)));
}
