import type { ExportTables, FileFormat } from '../../../core/export/table.ts';
import { csvOf } from './csv.ts';
import { jsonOf } from './json.ts';
import { workbookOf } from './workbook.ts';

/** Without it Excel reads a CSV file in the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Only a workbook holds more than the first table. */
export async function fileContent(
  tables: ExportTables,
  format: FileFormat,
  decimalComma = false,
): Promise<string | Uint8Array> {
  if (format === 'xlsx') return workbookOf(tables);
  return format === 'json' ? jsonOf(tables[0]) : BYTE_ORDER_MARK + csvOf(tables[0], decimalComma);
}
