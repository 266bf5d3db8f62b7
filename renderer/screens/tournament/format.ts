import { BOOKS, type Rules } from '../../../core/tournament/rules.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';

/** `6 teams · IIHF rules · play-off of 4 · 5 minutes` */
export function formatOf({ rules, entrants }: Pick<TournamentView, 'rules' | 'entrants'>): string {
  return [
    t('desk.format.teams', { count: entrants.length }),
    t(`desk.format.${isByTheBook(rules) ? rules.book : 'own'}`),
    rules.rounds === 2 && t('desk.format.twoRounds'),
    rules.playoff > 0 && t('desk.format.playoff', { size: rules.playoff }),
    t('app.minutes', { count: rules.minutes }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function isByTheBook({ book, points, tieBreaks }: Rules): boolean {
  return JSON.stringify({ book, points, tieBreaks }) === JSON.stringify(BOOKS[book]);
}
