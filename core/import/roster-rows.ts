import { Refusal } from '../refusal.ts';
import type { Position } from '../teams/team.ts';
import { badCell, isBlank, nameIn, smallNumberIn } from './cells.ts';
import type { Problem } from './request.ts';
import { type CellReader, readRows, type Table } from './table.ts';
import { positionCalled } from './words.ts';

/** Null is what the file does not say. */
export interface PlayerRow {
  row: number;
  team: string | null;
  name: string;
  number: number | null;
  position: Position | null;
}

const FOOTER = /^(?:#|(?:(?:grand )?totals?|sum|итого|всего)(?:$|[\s:]))/i;

export function playerRowsOf(table: Table, problems: Problem[]): PlayerRow[] {
  return readRows(table, problems, (cell, { number: row }) => {
    const name = fullName(cell, table);
    const number = cell('number', numberIn);
    const position = cell('position', (text) => (isBlank(text) ? null : positionIn(text)));
    const team = cell('team', (text) => (text ? nameIn(text) : null));
    // A heading such as "Goalies", or a sum, would pass for a player of whom little is known.
    const isHeading = !position && !team && (FOOTER.test(name) || (name.length > 3 && positionCalled(name)));
    if (isHeading) throw new Refusal('rosters.import.cell.heading', { value: fullName(cell, table) });
    return { row, team, name, number, position };
  });
}

function fullName(cell: CellReader, table: Table): string {
  if (table.columns.has('name')) return cell('name', nameIn);
  const first = cell('first_name', String);
  // Some files give the whole name beside one of its halves.
  return cell('last_name', (last) => {
    if (first.endsWith(` ${last}`)) return nameIn(first);
    return nameIn(last.startsWith(`${first} `) ? last : `${first} ${last}`.trim());
  });
}

function numberIn(text: string): number | null {
  return isBlank(text) ? null : smallNumberIn(text.replace(/^(?:#|№|no\.?) ?/i, ''), 'number');
}

/** Of "C/LW" the first counts. */
function positionIn(text: string): Position {
  const listed = text.split(/[/,;]/).map(positionCalled);
  const position = positionCalled(text) ?? (listed.includes(undefined) ? undefined : listed[0]);
  if (!position) throw badCell('position', text);
  return position;
}
