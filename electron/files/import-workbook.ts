import { type CellObject, read, SSF, set_cptable, utils, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MAX_BYTES, MAX_MEGABYTES } from '../../core/import/request.ts';
import type { Row } from '../../core/import/row.ts';
import { Refusal } from '../../core/refusal.ts';
import { collectRow } from './import-rows.ts';

// Excel 95 files, which accounting programs still write, are in a code page.
set_cptable(codePages);

/** A few bytes can repeat, link or merge a cell across a whole sheet, and each copy takes memory. */
const MAX_COPIES = 2_000_000;
/** As many as the largest text file can hold, empty ones included. */
const MAX_CELLS = MAX_BYTES;
/** A date cell below so many days is a time: what a spreadsheet makes of the score 3:2. */
const LONGEST_TIME = 5;
const DAY_MINUTES = 24 * 60;

export interface Sheet {
  name: string;
  rows(): Row[];
}

/** The sheets of XLSX, XLS or ODS that hold cells, the hidden ones last. */
export function workbookSheets(bytes: Uint8Array, isZip: boolean): Sheet[] {
  try {
    const options = { cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
    const { SheetNames, Sheets, Workbook } = read(isZip ? unpacked(bytes) : bytes, options);
    const hidden = new Set(Workbook?.Sheets?.filter(({ Hidden }) => Hidden).map(({ name }) => name));
    const names = SheetNames.toSorted((one, other) => Number(hidden.has(one)) - Number(hidden.has(other)));
    return names.flatMap((name) => {
      const sheet = Sheets[name];
      if (!sheet || sheet['!type'] === 'chart') return [];
      return { name, rows: () => rowsOf(sheet, Workbook?.WBProps?.date1904 ?? false) };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`rosters.import.file.${/password|encrypt/i.test(String(error)) ? 'password' : 'badWorkbook'}`);
  }
}

/** The same archive with nothing left to inflate, since the library would do that without a limit. */
function unpacked(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels|bin|vml)$/i.test(name)) return false;
      size += originalSize;
      if (size > MAX_BYTES) throw new Refusal('rosters.import.file.tooLargeUnpacked', { limit: MAX_MEGABYTES });
      return true;
    },
  });
  const copies = Object.values(parts).reduce((sum, part) => sum + copiesIn(strFromU8(part, true)), 0);
  if (copies > MAX_COPIES) throw new Refusal('rosters.import.file.farCell');
  // An ODS file need not have styles, but the library asks for them.
  return zipSync({ 'styles.xml': strToU8('<styles/>'), ...parts }, { level: 0 });
}

function copiesIn(xml: string): number {
  let [copies, rows] = [0, 1];
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(table-row|table-cell|hyperlink)\b[^<>]*>/g)) {
    const repeats = Number(/-repeated="(\d+)"/.exec(tag)?.[1] ?? 1);
    if (name === 'table-row') rows = repeats;
    if (name === 'table-cell' && !tag.endsWith('/>')) copies += rows * repeats;
    if (name === 'hyperlink') {
      const { s, e } = utils.decode_range(/\sref="([^"]*)"/.exec(tag)?.[1] ?? 'A1');
      copies += Math.abs((e.r - s.r + 1) * (e.c - s.c + 1));
    }
  }
  return copies;
}

function rowsOf(sheet: WorkSheet, date1904: boolean): Row[] {
  const texts = new Map<number, string[]>();
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith('!'))) {
    const { r, c } = utils.decode_cell(address);
    const text = textOf(sheet[address], date1904);
    if (text) texts.set(r, Object.assign(texts.get(r) ?? [], { [c]: text }));
  }
  let cells = 0;
  const spend = (count: number): void => {
    cells += count;
    if (cells > MAX_CELLS) throw new Refusal('rosters.import.file.farCell');
  };
  // A cell merged down its rows holds for each of them.
  for (const { s, e } of sheet['!merges'] ?? []) {
    const text = texts.get(s.r)?.[s.c];
    if (!text) continue;
    spend(e.r - s.r);
    for (let row = s.r + 1; row <= e.r; row += 1) Object.assign(texts.get(row) ?? [], { [s.c]: text });
  }
  const rows: Row[] = [];
  for (const [index, row] of [...texts].sort(([one], [other]) => one - other)) {
    spend(row.length);
    collectRow(
      rows,
      index + 1,
      Array.from(row, (text) => text ?? ''),
    );
  }
  return rows;
}

function textOf(cell: CellObject, date1904: boolean): string {
  const { t: type, v: value, z: format } = cell;
  if (type === 'e') return utils.format_cell(cell) || '#N/A';
  if (typeof value !== 'number' || !format || !SSF.is_date(format)) return String(value ?? '');
  const two = (part: number): string => String(part).padStart(2, '0');
  if (value < LONGEST_TIME) {
    const minutes = Math.round(value * DAY_MINUTES);
    return `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  }
  const date = SSF.parse_date_code(value, { date1904 });
  return date ? `${date.y}-${two(date.m)}-${two(date.d)}` : String(value);
}
