import type { FileFormat, Table } from '../../../core/export/table.ts';
import { Refusal } from '../../../core/refusal.ts';
import { csvOf } from './csv.ts';
import { jsonOf } from './json.ts';
import { workbookOf } from './workbook.ts';

/** Without it Excel reads a CSV file in the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export async function fileContent(
  tables: Table[],
  format: FileFormat,
  decimalComma = false,
): Promise<string | Uint8Array> {
  if (format === 'xlsx') return workbookOf(tables);
  const table = onlyTable(tables);
  return format === 'json' ? jsonOf(table) : BYTE_ORDER_MARK + csvOf(table, decimalComma);
}

export function onlyTable([table, ...others]: Table[]): Table {
  if (!table || others.length > 0) throw new Refusal('sharing.oneTableOnly');
  return table;
}
