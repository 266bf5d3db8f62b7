import { shownAs } from '../../../core/export/fields.ts';
import type { Column } from '../../../core/export/table.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import { ratio } from '../../../core/stats/measures.ts';
import type { PersonPage } from '../../../core/stats/pages.ts';
import { descriptionOf, type Statistic, statisticsOf } from '../../../core/stats/statistics.ts';
import type { WinLoss } from '../../../core/stats/win-loss.ts';
import { t } from '../../app/text.ts';

export type Pair<Item> = readonly [Item, Item];

/** One line of a comparison. */
export interface Measure {
  label: string;
  values: Pair<number | null>;
  shown?: Column['shown'];
  fewerIsBetter?: boolean;
}

export function playerMeasures([first, second]: Pair<StarRow>): Measure[] {
  const valueIn = (row: StarRow, name: Statistic): number | null =>
    (row as Partial<Record<Statistic, number | null>>)[name] ?? null;
  return statisticsOf(isGoalie(first) ? 'goalie' : 'skater').map((name) => ({
    label: t(`stats.column.${name}.name`),
    values: [valueIn(first, name), valueIn(second, name)],
    shown: shownAs(name),
    fewerIsBetter: descriptionOf(name)?.fewerIsBetter,
  }));
}

const winsOf = (record: WinLoss): number => record.wins + record.overtimeWins;

export function personMeasures([first, second]: Pair<PersonPage>): Measure[] {
  const of = (value: (page: PersonPage, other: PersonPage) => number | null | undefined): Pick<Measure, 'values'> => ({
    values: [value(first, second) ?? null, value(second, first) ?? null],
  });
  const between = (value: (record: WinLoss) => number): Pick<Measure, 'values'> =>
    of(({ opponents }, other) => {
      const record = opponents.find(({ person }) => person !== null && personKey(person) === personKey(other.person));
      return record && value(record);
    });
  return [
    { label: t('stats.compare.winsBetween'), ...between(winsOf) },
    { label: t('stats.compare.goalsBetween'), ...between((record) => record.goalsFor) },
    { label: t('stats.side.rating'), ...of(({ ratings }) => ratings.at(-1)?.rating) },
    {
      label: t('stats.compare.peak'),
      ...of(({ ratings }) => (ratings.length > 0 ? Math.max(...ratings.map(({ rating }) => rating)) : null)),
    },
    { label: t('stats.side.games'), ...of(({ record }) => record.games) },
    { label: t('stats.side.won'), ...of(({ record }) => winsOf(record)) },
    {
      label: t('stats.compare.winShare'),
      shown: 'percent',
      ...of(({ record }) => ratio(winsOf(record), record.games)),
    },
    {
      label: t('stats.compare.goalsPerGame'),
      shown: 'hundredths',
      ...of(({ record }) => ratio(record.goalsFor, record.games)),
    },
    {
      label: t('stats.compare.concededPerGame'),
      shown: 'hundredths',
      fewerIsBetter: true,
      ...of(({ record }) => ratio(record.goalsAgainst, record.games)),
    },
  ];
}
