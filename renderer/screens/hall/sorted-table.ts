import type { Order } from '../../../core/stats/filter.ts';
import { language } from '../../app/text.ts';
import type { StatsColumn } from '../../ui/tables/columns.tsx';
import type { Ordering } from '../../ui/tables/StatsTable.tsx';

/** What a `StatsTable` takes, for rows that are all at hand. Empty cells come last either way; `buttons` is no order. */
export function sortedTable<Row>(
  columns: StatsColumn<Row>[],
  rows: readonly Row[],
  order: Order,
  onOrder: (order: Order) => void,
  buttons: string,
): { columns: StatsColumn<Row>[]; rows: Row[]; ordering: Ordering } {
  const columnOf = (field: string): StatsColumn<Row> | undefined => columns.find((column) => column.field === field);
  const rises = (field: string): boolean => Boolean(columnOf(field)?.isText) || field === 'ranking';
  const { compare } = new Intl.Collator(language, { numeric: true });
  const sign = rises(order.by) === order.reversed ? -1 : 1;
  const sorted = rows.toSorted((one, other) => {
    const [a = null, b = null] = [one, other].map((row) => columnOf(order.by)?.value(row));
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === 'number' ? a - Number(b) : compare(String(a), String(b)));
  });
  const firstDirection: Ordering['firstDirection'] = (field) =>
    field === buttons ? undefined : rises(field) ? 'ascending' : 'descending';
  return { columns, rows: sorted, ordering: { order, onOrder, firstDirection } };
}
