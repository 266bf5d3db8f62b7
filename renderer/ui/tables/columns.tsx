import type { ReactNode } from 'react';
import { shownAs } from '../../../core/export/fields.ts';
import type { TableQuery } from '../../../core/export/query.ts';
import type { Cell, Column } from '../../../core/export/table.ts';
import type { GoalieRow, PlayerRow, SkaterRow } from '../../../core/stats/player-rows.ts';
import { descriptionOf, statisticsOf } from '../../../core/stats/statistics.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import type { column as COLUMN_TEXT } from '../../../core/text/en/stats/column.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { PersonLink, PlayerLink, TeamLink } from './links.tsx';

/** A column on screen, which is also a column of the table's file. */
export interface StatsColumn<Row> extends Column {
  /** What the title stands for, where it is an abbreviation. */
  explanation?: string;
  value: (row: Row) => Cell;
  /** In place of the value as text. */
  cell?: (row: Row) => ReactNode;
  /** Words are aligned left and sort from A; numbers right, and from the greatest. */
  isText?: boolean;
}

type NumberField = keyof typeof COLUMN_TEXT;

export function numberColumns<Field extends NumberField>(
  ...fields: Field[]
): StatsColumn<Record<Field, number | null>>[] {
  return fields.map((field) => ({
    field,
    title: t(`stats.column.${field as NumberField}.short`),
    explanation: t(`stats.column.${field as NumberField}.long`),
    shown: shownAs(field),
    value: (row) => row[field],
  }));
}

export function nameColumn(): StatsColumn<PlayerRow> {
  return {
    field: 'name',
    title: t('stats.heading.name'),
    isText: true,
    value: (row) => playerName(t, row.name),
    cell: (row) => <PlayerLink player={row} />,
  };
}

export function teamColumn(short = true): StatsColumn<Pick<PlayerRow, 'team'>> {
  return {
    field: 'team',
    title: t('stats.heading.team'),
    isText: true,
    value: (row) => teamLabel(row.team),
    cell: (row) => <TeamLink team={row.team} short={short} />,
  };
}

export function personColumn(): StatsColumn<{ person: string | null }> {
  return {
    field: 'person',
    title: t('stats.heading.person'),
    isText: true,
    value: ({ person }) => person ?? t('app.computer'),
    cell: ({ person }) =>
      person === null ? <span className="muted">{t('app.computer')}</span> : <PersonLink person={person} />,
  };
}

export function positionColumn(): StatsColumn<PlayerRow> {
  return {
    field: 'position',
    title: t('stats.column.position.short'),
    explanation: (['D', 'F', 'C', 'LW', 'RW'] as const)
      .map((position) => `${t(`stats.position.${position}`)}: ${t(`app.position.${position}`)}`)
      .join(' · '),
    isText: true,
    value: (row) => row.position,
    cell: (row) => <abbr title={t(`app.position.${row.position}`)}>{t(`stats.position.${row.position}`)}</abbr>,
  };
}

export function skaterNumbers(): StatsColumn<SkaterRow>[] {
  return numberColumns(...statisticsOf('skater'));
}

export function goalieNumbers(): StatsColumn<GoalieRow>[] {
  return numberColumns(...statisticsOf('goalie'));
}

export function forOneGame<Row>(columns: StatsColumn<Row>[]): StatsColumn<Row>[] {
  return columns.filter(({ field }) => !descriptionOf(field)?.overGames);
}

/** The rows as they stand on screen, on all pages, for a file. */
export function shownTable<Row>(title: string, columns: readonly StatsColumn<Row>[], rows: readonly Row[]): TableQuery {
  return {
    what: 'shown',
    title,
    columns: columns.map(({ field, title, shown, words }) => ({ field, title, shown, words })),
    // Worked out only when exported: a game log may have thousands of rows.
    get rows() {
      return rows.map((row) => columns.map((column) => column.value(row)));
    },
  };
}
