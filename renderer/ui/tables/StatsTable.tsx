import './stats-table.css';
import type { ReactNode } from 'react';
import type { Order } from '../../../core/stats/filter.ts';
import { Abbreviation, Explained } from '../Explained.tsx';
import { useReplaced, useUnfolded } from '../Unfolding.tsx';
import type { StatsColumn } from './columns.tsx';
import { numberText, UNKNOWN } from './numbers.ts';

const ROWS_A_STEP = 6;
const ROWS_IN_SIGHT = 13;

/** How a table is ordered, and how to ask for another order. */
export interface Ordering {
  order: Order;
  /** Undefined for a column that does not sort. */
  firstDirection: (field: string) => 'ascending' | 'descending' | undefined;
  onOrder: (order: Order) => void;
}

interface StatsTableProps<Row> {
  label: string;
  columns: readonly StatsColumn<Row>[];
  rows: readonly Row[];
  ordering?: Ordering;
  /** The column that stands out, where it is not the one that orders the table. */
  keyField?: string;
}

export function StatsTable<Row>({
  label,
  columns,
  rows,
  ordering,
  keyField = ordering?.order.by,
}: StatsTableProps<Row>): ReactNode {
  const classOf = ({ field, isText }: StatsColumn<Row>): string =>
    `${isText ? '' : 'number'} ${field === keyField ? 'key' : ''}`;
  const headings = columns.map((column) => (
    <Heading key={column.field} column={column} className={classOf(column)} ordering={ordering} />
  ));
  return (
    <UnfoldingTable label={label} isWide={columns.some(({ field }) => field === 'gameScore')} headings={headings}>
      {rows.map((row, place) => (
        <TableRow key={place} row={row} columns={columns} classOf={classOf} />
      ))}
    </UnfoldingTable>
  );
}

interface UnfoldingTableProps {
  label: string;
  /** It has all of a player's statistics, which leave less room for teams' names. */
  isWide: boolean;
  headings: ReactNode;
  children: ReactNode[];
}

function UnfoldingTable({ label, isWide, headings, children }: UnfoldingTableProps): ReactNode {
  const all = useReplaced(children, ROWS_IN_SIGHT);
  const rows = useUnfolded(all, ROWS_A_STEP);
  const isGrowing = rows.length < all.length;
  return (
    <div className="stats-scroller" aria-busy={isGrowing || all !== children} data-growing={isGrowing}>
      <table className="table stats-table" aria-label={label} data-wide={isWide}>
        <thead>
          <tr>{headings}</tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

interface TableRowProps<Row> {
  row: Row;
  columns: readonly StatsColumn<Row>[];
  classOf: (column: StatsColumn<Row>) => string;
}

function TableRow<Row>({ row, columns, classOf }: TableRowProps<Row>): ReactNode {
  return (
    <tr>
      {columns.map((column) => (
        <td key={column.field} className={classOf(column)} data-field={column.field}>
          {cellOf(column, row)}
        </td>
      ))}
    </tr>
  );
}

function cellOf<Row>(column: StatsColumn<Row>, row: Row): ReactNode {
  if (column.cell) return column.cell(row);
  const value = column.value(row);
  if (value === null) return <span className="muted">{UNKNOWN}</span>;
  return typeof value === 'number' ? numberText(value, column.shown) : value;
}

interface HeadingProps {
  column: Pick<StatsColumn<never>, 'field' | 'title' | 'explanation'>;
  className: string;
  ordering?: Ordering;
}

function Heading({ column: { field, title, explanation }, className, ordering }: HeadingProps): ReactNode {
  const first = ordering?.firstDirection(field);
  if (!ordering || !first) {
    return (
      <th scope="col" className={className} data-field={field}>
        {explanation ? <Abbreviation short={title} text={explanation} /> : title}
      </th>
    );
  }
  const { order, onOrder } = ordering;
  const isChosen = order.by === field;
  const direction = (first === 'ascending') === order.reversed ? 'descending' : 'ascending';
  const button = (
    <button
      type="button"
      className="stats-sort"
      onClick={() => onOrder({ by: field, reversed: isChosen && !order.reversed })}
    >
      {title}
    </button>
  );
  return (
    <th scope="col" className={className} data-field={field} aria-sort={isChosen ? direction : undefined}>
      {explanation ? <Explained text={explanation}>{button}</Explained> : button}
    </th>
  );
}
