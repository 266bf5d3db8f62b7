import type { ExportTable } from '../../../core/export/table.ts';

export function jsonOf({ columns, rows }: ExportTable): string {
  const records = rows.map((row) => Object.fromEntries(columns.map(({ field }, index) => [field, row[index] ?? null])));
  return `${JSON.stringify(records, null, 2)}\n`;
}
