import { cellText, type ExportTable, isNumeric } from '../../../core/export/table.ts';

/** Aligned columns for a terminal. */
export function textOf(table: ExportTable): string {
  const columns = table.columns.map((column, index) => {
    const cells = [column.short ?? column.title, ...table.rows.map((row) => cellText(column, row[index] ?? null))].map(
      printable,
    );
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
    const isRightAligned = isNumeric(table, index);
    return cells.map((cell) => (isRightAligned ? cell.padStart(width) : cell.padEnd(width)));
  });
  const line = (row: number): string => columns.map((cells) => cells[row]).join('  ');
  return Array.from({ length: table.rows.length + 1 }, (_, row) => `${line(row).trimEnd()}\n`).join('');
}

/** A terminal would obey the control characters in a name. */
function printable(text: string): string {
  return text.normalize().replace(/\p{Cc}/gu, ' ');
}
