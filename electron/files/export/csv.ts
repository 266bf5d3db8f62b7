import Papa from 'papaparse';
import type { Cell, ExportTable } from '../../../core/export/table.ts';

/** What a spreadsheet would run as a formula. Apostrophes before it count too, so that an import can take ours off. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Where numbers have a decimal comma, Excel splits a CSV file at semicolons. */
export function csvOf({ columns, rows }: ExportTable, decimalComma = false): string {
  const written = (cell: Cell): Cell => {
    if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
    return decimalComma && cell !== null ? String(cell).replace('.', ',') : cell;
  };
  const header = columns.map(({ field }) => (/^[a-z][a-zA-Z\d]*$/.test(field) ? snakeCase(field) : field));
  const lines = [header, ...rows].map((row) => row.map(written));
  return `${Papa.unparse(lines, { delimiter: decimalComma ? ';' : ',' })}\r\n`;
}

function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
