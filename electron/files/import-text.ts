import Papa from 'papaparse';
import { tableLikeness } from '../../core/import/header.ts';
import type { ImportOptions } from '../../core/import/request.ts';
import type { Row } from '../../core/import/row.ts';
import { Refusal } from '../../core/refusal.ts';
import { collectRow } from './import-rows.ts';

/** Among equals the first: a comma is the likeliest to be part of a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
/** The start of a file, in which its table is looked for under each delimiter. */
const OPENING_LETTERS = 20_000;

/** The rows of CSV or TSV. Titles and notes mislead a count of delimiters, so the one that shows a header is taken. */
export function textRows(raw: string, options: ImportOptions): Row[] {
  if (raw.includes('\0')) throw new Refusal('rosters.import.file.notATable');
  // Old DOS programs end a file with Ctrl-Z.
  const text = raw.replace(/\r\n?/g, '\n').replace(/\cZ\s*$/, '');
  const fits = DELIMITERS.map((delimiter) => {
    const opening = wellQuoted(text.slice(0, OPENING_LETTERS), delimiter);
    const { data } = Papa.parse<string[]>(opening, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
    return tableLikeness(
      data.map((cells, number) => ({ number, cells })),
      options,
    );
  });
  const delimiter = DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',';
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(wellQuoted(text, delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      number += 1;
      if (errors.length > 0) throw new Refusal('rosters.import.file.quotes', { row: number });
      collectRow(rows, number, data.map(plainText), data.length);
    },
  });
  return rows;
}

/** Spreadsheets copy `"Динамо" Москва` as it stands, which a parser takes for a quoted cell that goes on too long. */
function wellQuoted(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  const quotedCell = `"[^"]*(?:""[^"]*)*" *(?=${edge}|$)`;
  const quotedWord = `"[^"${delimiter}\\n]+"[^${delimiter}\\n]+`;
  return text.replace(new RegExp(`(?<=^|${edge})(?:${quotedCell}|(${quotedWord}))`, 'g'), (cell, bare?: string) =>
    bare ? `"${bare.replaceAll('"', '""')}"` : cell,
  );
}

/** Takes off quotes that a space hid from the parser, and what keeps a spreadsheet from running "=1+1" or dating "3-2". */
function plainText(cell: string): string {
  return cell.replace(/^(?: +|=)"([^"]*)" *$/, '$1').replace(/^'(?='*[=+\-@\t\n])/, '');
}
