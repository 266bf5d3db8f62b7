import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MAX_BYTES, MAX_MEGABYTES } from '../../core/import/request.ts';
import type { Row } from '../../core/import/table.ts';
import { Refusal } from '../../core/refusal.ts';
import { collectRow, MOST_ROWS_READ, tooManyRows } from './import-rows.ts';

const EXCEL_ROWS = 2 ** 20;
/** The library fills the whole rectangle up to a sheet's farthest cell, however little lies in it. */
const MAX_CELLS = 20_000_000;

export interface Sheet {
  name: string;
  rows: Row[];
}

export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    refuseOversized(bytes);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => {
      const rows: Row[] = [];
      for (const [index, cells] of data.entries()) collectRow(rows, index + 1, cells.map(textOf));
      return { name: sheet, rows };
    });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('rosters.import.file.badWorkbook');
  }
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

function refuseOversized(bytes: Uint8Array): void {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      unpacked += originalSize;
      if (unpacked > MAX_BYTES) throw new Refusal('rosters.import.file.tooLargeUnpacked', { limit: MAX_MEGABYTES });
      return name.endsWith('.xml');
    },
  });
  let cells = 0;
  for (const part of Object.values(parts)) {
    const { rows, columns, filledRows } = extentOf(strFromU8(part, true));
    cells += rows * columns;
    if (filledRows > MOST_ROWS_READ || rows > EXCEL_ROWS) throw tooManyRows();
    if (cells > MAX_CELLS) throw new Refusal('rosters.import.file.farCell');
  }
}

/** From the addresses of a sheet's rows, and of the cells that are not empty. */
function extentOf(xml: string): { rows: number; columns: number; filledRows: number } {
  const filled = new Set<string>();
  let [rows, columns] = [0, 1];
  for (const [tag, letters = '', row = ''] of xml.matchAll(/<[^<>]{1,500}?\sr=["']([A-Z]*)(\d+)["'][^<>]{0,500}>/g)) {
    rows = Math.max(rows, Number(row));
    if (!letters || tag.endsWith('/>')) continue;
    filled.add(row);
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return { rows, columns, filledRows: filled.size };
}
