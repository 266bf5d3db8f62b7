import { Refusal } from '../refusal.ts';
import type { Phrase } from '../text/translate.ts';
import type { Field } from './fields.ts';
import { rangesOf } from './request.ts';
import { loneText, type Row } from './row.ts';
import type { ImportTable } from './table.ts';

/** Reads one field of a row. A refusal from `parse` becomes a problem at that cell. */
export type CellReader = <Value>(field: Field, parse: (text: string) => Value) => Value;

export function textAt({ columns }: ImportTable, { cells }: Row, field: Field): string {
  return cells[columns.get(field) ?? -1] ?? '';
}

/** Gives what `read` makes of each row. A row at fault gives nothing, and is noted among the problems. */
export function readRows<Entry>(table: ImportTable, read: (cell: CellReader, row: Row) => Entry | null): Entry[] {
  return table.rows.flatMap((row) => {
    let reading: Field | undefined;
    const cell: CellReader = (field, parse) => {
      reading = table.columns.has(field) ? field : reading;
      return parse(textAt(table, row, field));
    };
    return (
      atRow(
        table,
        row.number,
        () => reading,
        () => read(cell, row),
      ) ?? []
    );
  });
}

/** A refusal from `work` becomes a problem of that row. */
export function atRow<Value>(
  table: ImportTable,
  row: number,
  field: () => Field | undefined,
  work: () => Value,
): Value | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(table, row, field(), error);
    return null;
  }
}

export function complain(table: ImportTable, row: number, field: Field | undefined, { key, values }: Phrase): void {
  table.problems.push({ row, column: field && table.titles[table.columns.get(field) ?? -1], cause: { key, values } });
}

/**
 * A cell merged down its rows reaches a text file as one value and then gaps. That is so only where no value stands
 * twice in a row, and at least `leastGaps` of the cells are gaps.
 */
export function fillDown(table: ImportTable, field: Field, leastGaps = 0): void {
  const index = table.columns.get(field);
  const rows = table.rows.filter((row) => loneText(row) === undefined || table.columns.size <= 2);
  const texts = rows.map((row) => textAt(table, row, field));
  const gaps = rows.filter((_, at) => !texts[at]);
  const repeats = texts.some((text, at) => text && text === texts[at - 1]);
  if (index === undefined || !texts[0] || repeats || gaps.length <= rows.length * leastGaps) return;
  let last = '';
  const filled = new Map(
    rows.map((row, at) => {
      last = texts[at] || last;
      const length = Math.max(row.cells.length, index + 1);
      return [
        row,
        { ...row, cells: Array.from({ length }, (_, column) => (column === index ? last : (row.cells[column] ?? ''))) },
      ];
    }),
  );
  table.rows = table.rows.map((row) => filled.get(row) ?? row);
  const values = { column: table.titles[index] ?? '', rows: rangesOf(gaps.map(({ number }) => number)) };
  table.notes.push({ key: 'rosters.import.note.filledDown', values });
}
