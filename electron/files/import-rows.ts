import { HEADER_SEARCH_ROWS } from '../../core/import/header.ts';
import { MAX_COLUMNS, MAX_ROWS } from '../../core/import/request.ts';
import type { Row } from '../../core/import/row.ts';
import { Refusal } from '../../core/refusal.ts';

/** Reading stops here, before it is known how many rows lie above the header. */
const MOST_ROWS_READ = MAX_ROWS + HEADER_SEARCH_ROWS;

export function tooManyRows(): Refusal {
  return new Refusal('rosters.import.file.tooManyRows', { limit: MAX_ROWS });
}

/** Adds a row of a file to `rows`, tidied, unless it is empty. */
export function collectRow(rows: Row[], number: number, texts: readonly string[], width?: number): void {
  const length = texts.findLastIndex((text) => tidied(text) !== '') + 1;
  if (length === 0) return;
  if (length > MAX_COLUMNS) throw new Refusal('rosters.import.file.tooManyColumns', { limit: MAX_COLUMNS });
  if (rows.push({ number, cells: texts.slice(0, length).map(tidied), width }) > MOST_ROWS_READ) throw tooManyRows();
}

/** Without the invisible marks and odd spaces that come along from web pages. */
function tidied(text: string): string {
  if (text === '') return text;
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}
