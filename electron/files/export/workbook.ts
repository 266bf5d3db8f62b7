import writeExcelFile, { type Cell as SheetCell } from 'write-excel-file/node';
import { type Cell, type Column, cellText, type ExportTable, isNumeric } from '../../../core/export/table.ts';

const NUMBER_FORMATS = {
  tenths: '0.0',
  hundredths: '0.00',
  thousandths: '0.000',
  percent: '0.0%',
  date: 'yyyy-mm-dd',
} as const;

const FONT = { fontFamily: 'Calibri', fontSize: 11 };
const HEADER = { ...FONT, fontWeight: 'bold', textColor: '#ffffff', backgroundColor: '#182848', wrap: true } as const;

/** The indent parts text from the numbers to its left. */
const TEXT = { align: 'left', indent: 1 } as const;

/** In characters. */
const COLUMN_WIDTH = { least: 7, most: 70, padding: 3 };
const BOLD_EXTRA = 2;
const HEADER_LINE_POINTS = 16;
const MAX_SHEET_NAME_LENGTH = 31;

/** A sheet for each table, under a frozen header. */
export function workbookOf(tables: ExportTable[]): Promise<Buffer> {
  return writeExcelFile(
    tables.map((table) => {
      const widths = table.columns.map((column, index) => widthOf(column, table, index));
      const lines = Math.max(...table.columns.map(({ title }, index) => linesOf(title, widths[index] ?? 0)));
      const header = table.columns.map(({ title }, index): SheetCell => {
        const look = isNumeric(table, index) ? ({ align: 'right' } as const) : TEXT;
        return { ...HEADER, ...look, value: sheetText(title), height: lines * HEADER_LINE_POINTS };
      });
      const rows = table.rows.map((row) => table.columns.map((column, index) => sheetCell(column, row[index] ?? null)));
      return {
        sheet: sheetName(table.title),
        columns: widths.map((width) => ({ width: width + COLUMN_WIDTH.padding })),
        stickyRowsCount: 1,
        orientation: 'landscape' as const,
        data: [header, ...rows],
      };
    }),
    FONT,
  ).toBuffer();
}

/** A string goes in as a string cell, which no spreadsheet evaluates. */
function sheetCell(column: Column, cell: Cell): SheetCell {
  if (cell === null) return null;
  const format = column.shown && NUMBER_FORMATS[column.shown];
  if (typeof cell === 'number') return format ? { value: cell, format } : cell;
  return column.shown === 'date'
    ? { ...TEXT, value: new Date(cell), format }
    : { ...TEXT, value: sheetText(cellText(column, cell)) };
}

/**
 * The writer looks its strings up in a plain object, where `constructor` and its like are taken. A control character
 * makes the key another one, and the writer leaves it out of the file.
 */
function sheetText(text: string): string {
  return text in {} ? `${text}\u0001` : text;
}

/** A heading may wrap between its words, so that a column of small numbers stays narrow. */
function widthOf(column: Column, { rows }: ExportTable, index: number): number {
  const longestWord = Math.max(...column.title.split(' ').map((word) => word.length));
  const widest = rows.reduce(
    (width, row) => Math.max(width, cellText(column, row[index] ?? null).length),
    Math.max(COLUMN_WIDTH.least, longestWord + BOLD_EXTRA),
  );
  return Math.min(widest, COLUMN_WIDTH.most);
}

function linesOf(title: string, width: number): number {
  return title.length + BOLD_EXTRA <= width ? 1 : Math.min(3, title.split(' ').length);
}

/** Excel refuses a workbook whose sheet has a long name, or one with these marks. */
function sheetName(title: string): string {
  const name = title.replace(/[\\/?*:[\]'\p{Cc}]/gu, ' ').slice(0, MAX_SHEET_NAME_LENGTH);
  return name.replace(/\p{Surrogate}/gu, '').trim() || '1';
}
