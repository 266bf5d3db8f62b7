import type { Order } from './filter.ts';

/** Equal figures share a rank. A row that cannot be ranked has none. */
export type Ranked<Row> = Row & { rank: number | null };

/** Below zero where `a` comes first. */
export type Comparison<Row> = (a: Row, b: Row) => number;

/** How a table's rows compare in one column. */
export interface Sorting<Row> {
  compare: Comparison<Row>;
  /** Rows that fail this go last, unranked. */
  isKnown?: (row: Row) => boolean;
  /** Names and numbers on jerseys put rows in order, but are no merit. */
  isMerit: boolean;
  direction: 'ascending' | 'descending';
}

/** Sums of seconds differ in their last bits with the order of adding. */
export const SAME_NUMBER = 1e-9;

export function most<Row>(amountOf: (row: Row) => number | null): Sorting<Row> {
  return {
    compare: (a, b) => {
      const lead = (amountOf(b) ?? 0) - (amountOf(a) ?? 0);
      return Math.abs(lead) < SAME_NUMBER ? 0 : lead;
    },
    isKnown: (row) => amountOf(row) !== null,
    isMerit: true,
    direction: 'descending',
  };
}

export function fewest<Row>(amountOf: (row: Row) => number | null): Sorting<Row> {
  const sorting = most(amountOf);
  return { ...sorting, compare: (a, b) => sorting.compare(b, a), direction: 'ascending' };
}

/** One collation for every language, so that a file's order does not depend on who exports it. Made on first use, being slow to make. */
let collator: Intl.Collator | undefined;

export function alphabetical<Row>(textOf: (row: Row) => string): Sorting<Row> {
  const compare = (a: Row, b: Row): number => {
    collator ??= new Intl.Collator('en', { numeric: true });
    return collator.compare(textOf(a), textOf(b));
  };
  return { compare, isMerit: false, direction: 'ascending' };
}

/** The first sorting, with the others to part its equals. */
export function thenBy<Row>(first: Sorting<Row>, ...others: Sorting<Row>[]): Sorting<Row> {
  return {
    ...first,
    compare: (a, b) => others.reduce((lead, next) => lead || next.compare(a, b), first.compare(a, b)),
  };
}

/** The ways in which one table can be ordered. */
export interface Sortings<Row> {
  byColumn: Record<string, Sorting<Row>>;
  /** The column that ranks the table until another is chosen. */
  usual: string;
  /** Orders rows that are equal in everything else. */
  last: Sorting<Row>;
  mayRank?: (row: Row) => boolean;
}

/** Rows in order, ranked by the chosen column where it is a merit, else by the usual one. */
export function ranked<Row>(rows: readonly Row[], sortings: Sortings<Row>, order?: Order): Ranked<Row>[] {
  const { byColumn, last, mayRank = () => true } = sortings;
  const usual = byColumn[sortings.usual] ?? last;
  const chosen = (order && Object.hasOwn(byColumn, order.by) && byColumn[order.by]) || usual;
  const merit = chosen.isMerit ? chosen : usual;
  const hasRank = (row: Row): boolean => mayRank(row) && (merit.isKnown?.(row) ?? true);
  const inOrder = (sorting: Sorting<Row>, direction: number): Comparison<Row> => {
    const standing = (row: Row): number =>
      sorting.isKnown?.(row) === false ? 2 : sorting.isMerit && !mayRank(row) ? 1 : 0;
    return (a, b) =>
      standing(a) - standing(b) || direction * sorting.compare(a, b) || usual.compare(a, b) || last.compare(a, b);
  };

  let rank = 0;
  const withRanks = rows.toSorted(inOrder(merit, 1)).map((row, index, sorted) => {
    const above = sorted[index - 1];
    if (above === undefined || merit.compare(above, row) !== 0) rank = index + 1;
    return { ...row, rank: hasRank(row) ? rank : null };
  });
  return withRanks.sort(inOrder(chosen, order?.reversed ? -1 : 1));
}
