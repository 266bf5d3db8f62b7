import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { missingFields } from '../../core/import/fields.ts';
import {
  type ImportOptions,
  type ImportPreview,
  MAX_BYTES,
  MAX_MEGABYTES,
  MAX_ROWS,
} from '../../core/import/request.ts';
import { type ImportTable, importTableOf } from '../../core/import/table.ts';
import { Refusal } from '../../core/refusal.ts';
import { readingsOf } from './import-encoding.ts';
import { tooManyRows } from './import-rows.ts';
import { textRows } from './import-text.ts';

const ZIP_MARK = '504b0304';
/** An .xls file, or any workbook under a password. */
const OLD_OFFICE_MARK = 'd0cf11e0';

export type OpenedFile = { table: ImportTable } & Pick<ImportPreview, 'encoding' | 'readings' | 'sheets' | 'sheet'>;

/** Reads no more than it takes to see that a file is too large. */
export async function bytesOfFile(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_BYTES }));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(`rosters.import.file.${code === 'ENOENT' ? 'missing' : 'unreadable'}`, { path, cause: message });
  }
}

/** The content tells the format, whatever the file is called. */
export async function openFile(bytes: Uint8Array, options: ImportOptions): Promise<OpenedFile> {
  if (bytes.length > MAX_BYTES) throw new Refusal('rosters.import.file.tooLarge', { limit: MAX_MEGABYTES });
  const mark = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const isWorkbook = mark === ZIP_MARK || mark === OLD_OFFICE_MARK;
  const opened = await (isWorkbook ? openWorkbook(bytes, mark === ZIP_MARK, options) : openText(bytes, options));
  if (opened.table.rows.length > MAX_ROWS) throw tooManyRows();
  if (opened.table.rows.length === 0) opened.table.problems = [{ cause: { key: 'rosters.import.file.empty' } }];
  return opened;
}

async function openText(bytes: Uint8Array, options: ImportOptions): Promise<OpenedFile> {
  const readings = await readingsOf(bytes);
  const encoding = options.encoding ?? readings[0]?.encoding ?? 'utf-8';
  const table = importTableOf(textRows(new TextDecoder(encoding).decode(bytes), options), options);
  const isInDoubt = readings.length > 1;
  if (isInDoubt && !options.encoding) {
    const values = { readings: readings.map(({ encoding, sample }) => `${sample} (${encoding})`).join('; ') };
    table.problems.unshift({ cause: { key: 'rosters.import.problem.encoding', values } });
  }
  return { table, encoding, readings: isInDoubt ? readings : [], sheets: [], sheet: '' };
}

/** Unless one is chosen, the first sheet that has the needed columns. */
async function openWorkbook(bytes: Uint8Array, isZip: boolean, options: ImportOptions): Promise<OpenedFile> {
  const all = (await import('./import-workbook.ts')).workbookSheets(bytes, isZip);
  const sheets = all.map(({ name }) => name);
  let chosen: { table: ImportTable; sheet: string } | undefined;
  for (const { name, rows } of all.filter((sheet) => (options.sheet ?? sheet.name) === sheet.name)) {
    const table = importTableOf(rows(), options);
    const isWhole =
      table.rows.length > 0 && missingFields(options.kind, (field) => table.columns.has(field)).length === 0;
    if (isWhole || !chosen?.table.rows.length) chosen = { table, sheet: name };
    if (isWhole) break;
  }
  if (!chosen)
    throw new Refusal('rosters.import.file.noSheet', { sheet: options.sheet ?? '', sheets: sheets.join(', ') });
  return { ...chosen, encoding: null, readings: [], sheets };
}
