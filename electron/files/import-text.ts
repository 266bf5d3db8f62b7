import Papa from 'papaparse';
import type { ImportOptions } from '../../core/import/request.ts';
import { headerAmong, type Row } from '../../core/import/table.ts';
import { Refusal } from '../../core/refusal.ts';
import { collectRow } from './import-rows.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** The start of a file, in which its header is looked for under each delimiter. */
const OPENING_LETTERS = 20_000;

/** The rows of CSV or TSV. Titles and notes mislead a count of delimiters, so the one that shows a header is taken. */
export function textRows(raw: string, options: ImportOptions): Row[] {
  if (raw.includes('\0')) throw new Refusal('rosters.import.file.notATable');
  // Old DOS programs end a file with Ctrl-Z.
  const text = raw.replace(/\r\n?/g, '\n').replace(/\cZ\s*$/, '');
  const fits = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, OPENING_LETTERS), { delimiter, newline: '\n' });
    const rows = data.map((cells, number) => ({ number, cells, width: cells.length }));
    return headerAmong(
      rows.filter(({ cells }) => cells.some(Boolean)),
      options,
    ).fit;
  });
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: DELIMITERS[fits.indexOf(Math.max(...fits))],
    newline: '\n',
    step: ({ data, errors }) => {
      number += 1;
      if (errors.length > 0) throw new Refusal('rosters.import.file.quotes', { row: number });
      collectRow(rows, number, data.map(plainText));
    },
  });
  return rows;
}

/** Takes off quotes that a space hid from the parser, and the apostrophe that keeps a spreadsheet from running "=1+1". */
function plainText(cell: string): string {
  return cell.replace(/^ +"([^"]*)" *$/, '$1').replace(/^'(?='*[=+\-@\t\n])/, '');
}
