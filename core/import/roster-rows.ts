import type { Position } from '../teams/team.ts';
import { badCell, isBlank, nameIn, smallNumberIn } from './cells.ts';
import { fullName, isRemark, nameText } from './person-rows.ts';
import { type CellReader, fillDown, readRows, textAt } from './reading.ts';
import type { Omission } from './request.ts';
import { loneText, type Row } from './row.ts';
import { type ImportTable, leaveOut } from './table.ts';
import { asideCalled, positionsIn, wordKey, wordsOf } from './words.ts';

/** Null is what the file does not say. */
export interface PlayerRow {
  row: number;
  team: string | null;
  name: string;
  number: number | null;
  position: Position | null;
}

/** What the headings above a row say of it. */
interface Section {
  team: string | null;
  role: Position | 'staff' | null;
}

/** `isWanted` says whether a team's rows are to be read at all. */
export function playerRowsOf(table: ImportTable, isWanted: (team: string) => boolean): PlayerRow[] {
  fillDown(table, 'team');
  const positionIn = positionReader(table);
  const section: Section = { team: null, role: null };
  const lastFull = table.rows.findLast((row) => loneText(row) === undefined);
  let isPastEnd = false;
  let previous: Row | undefined;
  return readRows(table, (cell, row) => {
    const team = textAt(table, row, 'team');
    // Lone words below a gap, after the last row that says more, are no part of the table.
    isPastEnd ||= !!lastFull && !!previous && previous.number >= lastFull.number && row.number > previous.number + 1;
    if (team && previous && team !== (textAt(table, previous, 'team') || team)) section.role = null;
    previous = row;
    const omission = omissionOf(table, row, section) ?? (isPastEnd && !section.role ? 'remark' : undefined);
    if (omission) return leaveOut(table, row, omission);
    const own = team || section.team;
    if (own && !isWanted(own)) return leaveOut(table, row, 'otherTeam');
    const given = cell('position', (text) => (isBlank(text) ? null : positionIn(text)));
    const position = given ?? (section.role === 'staff' ? null : section.role);
    return { row: row.number, ...shirtIn(cell, table), position, team: own && cell('team', () => nameIn(own)) };
  });
}

function shirtIn(cell: CellReader, table: ImportTable): Pick<PlayerRow, 'name' | 'number'> {
  const name = fullName(cell, table);
  const number = cell('number', (text) =>
    isBlank(text) ? null : smallNumberIn(text.replace(/^(?:#|№|no\.?) ?|\.$/i, ''), 'number'),
  );
  return { name, number };
}

/** Why the row is no player. A heading also opens its section. */
function omissionOf(table: ImportTable, row: Row, section: Section): Omission | undefined {
  const [name = '', team = '', number = '', position = ''] = [
    nameText(table, row),
    ...(['team', 'number', 'position'] as const).map((field) => textAt(table, row, field)),
  ];
  if (positionsIn(position).length > 0 && name) return undefined;
  const text = loneText(row) ?? (name || number || position);
  const isBare = loneText(row) !== undefined || [name, number, position].filter((own) => !isBlank(own)).length <= 1;
  const heading = text.replace(/[\s:(\d)]+$/, '');
  const [role] = isBare && wordKey(heading).length > 2 ? positionsIn(heading) : [];
  if (role) {
    section.role = role;
    return 'section';
  }
  if (isStaff(position) || (isBare && isStaff(text))) {
    // "Head coach: Tom Hill" is one person, and "Coaching staff" opens a list of them.
    if (isBare && !/[:–-] ?\p{L}/u.test(text) && !(position && name)) section.role = 'staff';
    return 'staff';
  }
  if (isBare && isRemark(text) && !(team && team !== text && name)) return 'remark';
  if (team && text === team && !name) {
    Object.assign(section, { team, role: null });
    return 'section';
  }
  if (section.role === 'staff' && isBlank(number)) return 'staff';
  if (name || position) return undefined;
  return /\p{L}/u.test(text) ? 'remark' : 'noName';
}

function isStaff(text: string): boolean {
  return wordsOf(text).some((word) => asideCalled(word) === 'staff');
}

/** A word of two meanings, as B is, has the one that no other word of its column has. */
function positionReader(table: ImportTable): (text: string) => Position {
  const texts = new Set(table.rows.map((row) => textAt(table, row, 'position')));
  const meanings = new Map([...texts].map((text) => [text, positionsIn(text)]));
  const taken = new Set([...meanings.values()].filter(({ length }) => length === 1).flat());
  return (text) => {
    const all = meanings.get(text) ?? [];
    const [position, other] = all.length > 1 ? all.filter((one) => !taken.has(one)) : all;
    if (!position || other) throw badCell(all.length > 1 ? 'twoPositions' : 'position', text);
    return position;
  };
}
