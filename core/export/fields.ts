import { descriptionOf } from '../stats/statistics.ts';
import type { tables } from '../text/en/sharing/tables.ts';
import { column } from '../text/en/stats/column.ts';
import type { Translate } from '../text/translate.ts';
import type { TableName } from './query.ts';
import type { Cell, Column, ExportTable } from './table.ts';

/** Scripts rely on these names: add to them, and change none. */
export type Field = keyof typeof tables.field;

const SHOWN: Partial<Record<string, Column['shown']>> = { winShare: 'percent', date: 'date' };

/** How a field is rounded, on screen and in files alike. */
export function shownAs(field: string): Column['shown'] {
  return descriptionOf(field)?.shown ?? SHOWN[field];
}

const WORDS = {
  stage: 'app.stage',
  decided: 'sharing.decided',
  source: 'sharing.source',
  status: 'sharing.status',
  state: 'plan.state',
  combination: 'combinations.name',
} as const;

export function tabulate<Of extends Field>(
  t: Translate,
  name: TableName,
  fields: readonly Of[],
  records: readonly Record<NoInfer<Of>, Cell>[],
): ExportTable {
  return {
    title: t(`sharing.table.${name}`),
    columns: withoutTwins(fields.map((field) => columnOf(t, field))),
    rows: records.map((record) => fields.map((field) => record[field])),
  };
}

/** Two columns that share an abbreviation are both headed in full. */
function withoutTwins(columns: readonly Column[]): Column[] {
  const alike = Map.groupBy(columns, ({ short }) => short);
  return columns.map((own) => (alike.get(own.short)?.length === 1 ? own : { ...own, short: undefined }));
}

function columnOf(t: Translate, field: Field): Column {
  const words = field in WORDS ? t(WORDS[field as keyof typeof WORDS], { returnObjects: true }) : undefined;
  const onScreen = field === 'played' ? 'games' : field;
  const short = onScreen in column ? t(`stats.column.${onScreen as keyof typeof column}.short`) : undefined;
  return { field, title: t(`sharing.field.${field}`), short, shown: shownAs(field), words };
}
