import { phaseName } from '../../../core/tournament/names.ts';
import { BOOKS, type Rules } from '../../../core/tournament/rules.ts';
import type { TournamentSummary, TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';

/** `6 teams · IIHF rules · play-off of 4 · 5 minutes` */
export function formatOf(tournament: TournamentView | TournamentSummary): string {
  const { rules, entrants, venue, tables } = tournament;
  return [
    t(venue === 'tables' ? 'desk.format.people' : 'desk.format.teams', { count: entrants.length }),
    tables && venue === 'tables' && t('desk.format.tables', { count: tables }),
    t(`desk.format.${isByTheBook(rules) ? rules.book : 'own'}`),
    ...('phases' in tournament ? shapeOf(tournament) : []),
    t('app.minutes', { count: rules.minutes }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function isByTheBook({ book, points, tieBreaks }: Rules): boolean {
  return JSON.stringify({ book, points, tieBreaks }) === JSON.stringify(BOOKS[book]);
}

function shapeOf({ phases }: TournamentView): string[] {
  if (phases.length > 2) return [t('desk.format.phases', { count: phases.length })];
  return phases.flatMap(({ kind, name, groups, berths, plan: { rounds = 1, from } }) => {
    if (kind === 'knockout' && from) return t('desk.format.playoff', { size: berths.length });
    if (kind !== 'groups') return phaseName(t, name);
    return [
      groups.length > 1 ? t('desk.format.groups', { count: groups.length }) : '',
      rounds > 1 ? t('desk.format.meetings', { count: rounds }) : '',
    ];
  });
}
