import { z } from 'zod';

export const FILE_FORMATS = ['xlsx', 'csv', 'json'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** A season has a column for each tournament. */
const MAX_COLUMNS = 400;
const MAX_SHOWN_ROWS = 50_000;
const MAX_CELL_LENGTH = 2000;

const words = z.string().max(200);

const columnSchema = z.object({
  /** The name in JSON, in camel case. CSV has it in snake case. */
  field: words,
  /** The heading in a workbook, in the reader's language. */
  title: words,
  /** The heading in a terminal and on paper, where it differs. */
  short: words.optional(),
  /** How people see a value; files keep it whole. `percent` is a share from 0 to 1, and `date` is YYYY-MM-DD. */
  shown: z.enum(['tenths', 'hundredths', 'thousandths', 'percent', 'date']).optional(),
  /** The reader's words for the codes that scripts get. */
  words: z.record(words, words).optional(),
});
export type Column = z.infer<typeof columnSchema>;

/** Null is unknown, which is not zero. */
const cellSchema = z.union([z.string().max(MAX_CELL_LENGTH), z.number(), z.null()]);
export type Cell = z.infer<typeof cellSchema>;

/** A table on its way to any format. */
export const tableSchema = z.object({
  title: words,
  columns: z.array(columnSchema).min(1).max(MAX_COLUMNS),
  rows: z.array(z.array(cellSchema).max(MAX_COLUMNS)).max(MAX_SHOWN_ROWS),
});
export type ExportTable = z.infer<typeof tableSchema>;
export type ExportTables = [ExportTable, ...ExportTable[]];

export const DECIMALS = { tenths: 1, hundredths: 2, thousandths: 3 } as const;

/** A cell as people read it. */
export function cellText({ shown, words }: Column, cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return words && Object.hasOwn(words, cell) ? String(words[cell]) : cell;
  if (shown === 'percent') return `${(cell * 100).toFixed(1)}%`;
  return shown && shown !== 'date' ? cell.toFixed(DECIMALS[shown]) : String(cell);
}

export function isNumeric(table: ExportTable, index: number): boolean {
  return table.rows.every((row) => typeof row[index] !== 'string');
}
