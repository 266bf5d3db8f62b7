import { fold } from '../text/fold.ts';
import { FIELDS, headingFit, missingFields } from './fields.ts';
import type { ImportOptions } from './request.ts';
import { filledCells, type Row } from './row.ts';
import { shapeOf } from './values.ts';
import { headingsCalled, wordKey } from './words.ts';

export type Layout = Pick<ImportOptions, 'kind' | 'columns' | 'headerless' | 'headerRow' | 'team'>;

/** How far down a header may lie, below titles and notes. */
export const HEADER_SEARCH_ROWS = 50;
/** So many cells make a row a part of the table, however wide that is. */
const FULL_ROW = 3;

export interface Header {
  /** Undefined where the file has none. */
  row?: Row;
  /** Nothing shows whether it is a header or the first row of data. */
  isInDoubt?: boolean;
}

function isColumnLetter(text: string): boolean {
  return /^[A-Z]{1,2}$/.test(text);
}

export function headerOf(all: readonly Row[], layout: Layout): Header {
  if (layout.headerless) return {};
  if (layout.headerRow) return { row: all.find(({ number }) => number === layout.headerRow) };
  const rows = all.slice(0, HEADER_SEARCH_ROWS);
  const known = knownHeader(rows, layout);
  if (known) return { row: known };
  const width = Math.min(usualWidth(rows), FULL_ROW);
  const full = rows.filter((row) => filledCells(row).length >= width);
  const [first, second] = full;
  if (!first) return {};
  const body = full.slice(1);
  const headings = (row: Row): number => headingsIn(row, layout).length;
  // A title such as "Season, 2024" can be as wide as a narrow table.
  if (
    second &&
    headings(second) > 0 &&
    !looksLikeData(second, body.slice(1)) &&
    valuesIn(first) > 0 &&
    !valuesIn(second)
  )
    return { row: second };
  if (looksLikeData(first, body)) return {};
  if (headings(first) > 0 || body.length === 0 || standsOut(first, body)) return { row: first };
  const recurs = first.cells.some((text, at) => text && body.some(({ cells }) => fold(cells[at] ?? '') === fold(text)));
  const isFullName = (text: string): boolean => /^\p{Lu}\S+ \p{Lu}/u.test(text);
  return recurs || first.cells.some(isFullName) ? {} : { row: first, isInDoubt: true };
}

/** Compares ways to split one file into cells. */
export function tableLikeness(all: readonly Row[], layout: Layout): number {
  const rows = all.slice(0, HEADER_SEARCH_ROWS);
  const header = knownHeader(rows, layout);
  const width = header ? filledCells(header).length : usualWidth(rows);
  return (header ? headingsIn(header, layout).length : 0) + width / (width + 1);
}

/** Whether it has a number, score, date or position wherever the rows of the table have one. */
export function looksLikeData(row: Row, body: readonly Row[]): boolean {
  const typed = [...usualShapes(body)].filter(([at, shape]) => shape !== 'text' && row.cells[at]);
  if (body.length === 0) return valuesIn(row) > 0;
  return typed.length > 0 && typed.every(([at, shape]) => [shape, 'empty'].includes(shapeOf(row.cells[at] ?? '')));
}

/** The first row of headings that has all the needed ones, or else the one that has most. One word in a row is too few. */
function knownHeader(rows: readonly Row[], layout: Layout): Row | undefined {
  const headers = rows.flatMap((row) => {
    const headings = headingsIn(row, layout);
    const isMostly = headings.length >= Math.min(2, filledCells(row).length) && headings.length > valuesIn(row);
    return isMostly && !row.cells.some((text) => shapeOf(text) === 'score') ? [{ row, headings }] : [];
  });
  const isWhole = ({ headings }: (typeof headers)[number]): boolean =>
    missingFields(layout.kind, (field) => headings.some((text) => headingFit(field, text))).length === 0;
  // A lone word is a title or a section's heading, unless the table has one column.
  const wide = headers.filter(({ headings }) => headings.length > 1);
  const lone =
    usualWidth(rows) === 1
      ? headers
      : headers
          .filter(isWhole)
          .slice(0, 1)
          .filter(({ row }) => row === rows[0]);
  return (wide.find(isWhole) ?? wide.toSorted((a, b) => b.headings.length - a.headings.length)[0] ?? lone.find(isWhole))
    ?.row;
}

/** Its cells that are known headings, or that the user named. A column's letter names no cell. */
function headingsIn({ cells }: Row, { kind, columns = {} }: Layout): string[] {
  const named = FIELDS[kind].flatMap((field) => {
    const column = columns[field];
    return typeof column === 'string' && !isColumnLetter(column) ? wordKey(column) : [];
  });
  return cells.filter(
    (text) =>
      wordKey(text) &&
      (named.includes(wordKey(text)) || (headingsCalled(text).length > 0 && shapeOf(text) !== 'position')),
  );
}

function valuesIn({ cells }: Row): number {
  return cells.filter((text) => ['number', 'score', 'date'].includes(shapeOf(text))).length;
}

/** A word above a column of numbers, or one word above a column of full names. */
function standsOut(row: Row, body: readonly Row[]): boolean {
  return [...usualShapes(body)].some(([at, shape]) => {
    const text = row.cells[at] ?? '';
    if (shape !== 'text') return shapeOf(text) !== shape;
    return !text.includes(' ') && body.every(({ cells }) => (cells[at] ?? ' ').includes(' '));
  });
}

function usualShapes(rows: readonly Row[]): Map<number, ReturnType<typeof shapeOf>> {
  const cells = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .flatMap((row) => row.cells.map((text, at) => ({ at, shape: shapeOf(text) })));
  const filled = cells.filter(({ shape }) => shape !== 'empty');
  return new Map(
    [...Map.groupBy(filled, ({ at }) => at)].map(([at, own]) => {
      const [most] = [...Map.groupBy(own, ({ shape }) => shape)].sort((a, b) => b[1].length - a[1].length);
      return [at, most?.[0] ?? 'text'];
    }),
  );
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map((row) => filledCells(row).length).sort((a, b) => a - b);
  return widths[Math.floor(widths.length / 2)] ?? 0;
}
