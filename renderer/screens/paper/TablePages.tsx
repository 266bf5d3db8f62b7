import type { ReactNode } from 'react';
import { type Cell, type Column, cellText, type ExportTable, isNumeric } from '../../../core/export/table.ts';
import { numberText } from '../../ui/tables/numbers.ts';

/** More than this many columns need the page on its side. */
const UPRIGHT_COLUMNS = 9;

/** Any table in full, under `children`, with its abbreviations spelled out. */
export function TablePages({ table, children }: { table: ExportTable; children: ReactNode }): ReactNode {
  const columns = table.columns.map((column, index) => ({
    ...column,
    className: isNumeric(table, index) ? 'number' : undefined,
  }));
  return (
    <article className="paper-pages" data-wide={columns.length > UPRIGHT_COLUMNS}>
      {children}
      <small className="muted paper-legend">
        {columns.flatMap(({ short, title }) => (short ? [`${short}: ${title}`] : [])).join(' · ')}
      </small>
      <table className="table paper-table">
        <thead>
          <tr>
            {columns.map(({ field, title, short = title, className }) => (
              <th key={field} scope="col" className={className}>
                {short}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...table.rows.entries()].map(([place, row]) => (
            <tr key={place}>
              {columns.map((column, index) => (
                <td key={column.field} className={column.className}>
                  {printed(column, row[index] ?? null)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}

function printed(column: Column, cell: Cell): string {
  return typeof cell === 'number' ? numberText(cell, column.shown) : cellText(column, cell);
}
