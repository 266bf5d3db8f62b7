import type { ReactNode } from 'react';
import { rowsOn } from '../../../core/api/page.ts';
import type { Cell } from '../../../core/export/table.ts';
import type { Order } from '../../../core/stats/filter.ts';
import { alphabetical, most, ranked, type Sorting } from '../../../core/stats/ranking.ts';
import { useRoute } from '../../app/shown-route.ts';
import { Panel } from '../../ui/Panel.tsx';
import { numberColumns, type StatsColumn, shownTable } from '../../ui/tables/columns.tsx';
import { Pager, usePage } from '../../ui/tables/Pager.tsx';
import { useRemembered } from '../../ui/tables/remembered.ts';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { ExportButton } from '../export/ExportButton.tsx';

interface ListPanelProps<Row> {
  title: string;
  /** Whose table it is, for the file's title. */
  subject?: string;
  columns: StatsColumn<Row>[];
  rows: readonly Row[];
  /** The field that orders the rows at first. Without it they stay as given. */
  usual?: string;
  withRanks?: boolean;
  /** Comes after the columns, on screen only. */
  extra?: StatsColumn<Row>;
}

const AS_GIVEN: Sorting<unknown> = { compare: () => 0, isMerit: true, direction: 'descending' };

/** A table that the window holds whole: it sorts by any column, turns pages, and exports what it shows. */
export function ListPanel<Row>({
  title,
  subject,
  columns,
  rows,
  usual = '',
  withRanks,
  extra,
}: ListPanelProps<Row>): ReactNode {
  const list = `${title} ${JSON.stringify(useRoute())}`;
  const [order, onOrder] = useRemembered<Order>(`order of ${list}`, { by: usual, reversed: false });
  const byColumn = Object.fromEntries(columns.map((column) => [column.field, sortingOf(column)]));
  const sorted = ranked(rows, { byColumn, usual, last: AS_GIVEN }, order);
  const shown: StatsColumn<(typeof sorted)[number]>[] = withRanks ? [...numberColumns('rank'), ...columns] : columns;
  const page = usePage(list, order, rows.length);
  return (
    <Panel
      title={title}
      actions={
        <>
          <Pager page={page} table={title} />
          <ExportButton table={shownTable(subject ? `${subject} - ${title}` : title, shown, sorted)} />
        </>
      }
    >
      <StatsTable
        label={title}
        columns={extra ? [...shown, extra] : shown}
        rows={rowsOn(page, sorted)}
        ordering={{ order, onOrder, firstDirection: (field) => byColumn[field]?.direction }}
      />
    </Panel>
  );
}

function sortingOf<Row>({ isText, value }: StatsColumn<Row>): Sorting<Row> {
  // Sorting asks for a row's value many times, and some take a translation or a date to work out.
  const known = new Map<Row, Cell>();
  const valueIn = (row: Row): Cell => {
    if (!known.has(row)) known.set(row, value(row));
    return known.get(row) ?? null;
  };
  return isText ? alphabetical((row) => String(valueIn(row) ?? '')) : most((row) => valueIn(row) as number | null);
}
