import { MAX_RANKING } from '../hall/members.ts';
import { badCell, isBlank, nameIn } from './cells.ts';
import { type CellReader, readRows, textAt } from './reading.ts';
import { loneText, type Row } from './row.ts';
import { type ImportTable, leaveOut } from './table.ts';
import { asideCalled, wordsOf } from './words.ts';

/** One line of an entry list. Null is what the file does not say. */
export interface PersonRow {
  row: number;
  name: string;
  club: string | null;
  ranking: number | null;
}

export function personRowsOf(table: ImportTable): PersonRow[] {
  return readRows(table, (cell, row) => {
    const isBare = cell('club', isBlank) && cell('ranking', isBlank);
    if (isBare && !nameText(table, row)) return leaveOut(table, row, 'noName');
    if ((isBare || loneText(row)) && isRemark(loneText(row) ?? nameText(table, row)))
      return leaveOut(table, row, 'remark');
    if (cell('club', isBlank) && asideCalled(nameText(table, row)) === 'footer') return leaveOut(table, row, 'remark');
    const name = fullName(cell, table);
    const club = cell('club', (text) => (isBlank(text) ? null : nameIn(text)));
    return { row: row.number, name, club, ranking: cell('ranking', rankingIn) };
  });
}

export function nameText(table: ImportTable, row: Row): string {
  return (['name', 'first_name', 'last_name'] as const)
    .map((field) => textAt(table, row, field))
    .join(' ')
    .trim();
}

export function fullName(cell: CellReader, table: ImportTable): string {
  if (table.columns.has('name')) return cell('name', nameIn);
  const first = cell('first_name', (text) => text && nameIn(text));
  // Some files give the whole name beside one of its halves.
  const holds = (whole: string, half: string): boolean =>
    whole !== half && ` ${whole.replace(',', '')} `.includes(` ${half} `);
  return cell('last_name', (last) => {
    if (last) nameIn(last);
    if (holds(first, last)) return first;
    return nameIn(holds(last, first) ? last : `${first} ${last}`.trim());
  });
}

/** A total, a date, a source or a sentence, where a name would stand. */
export function isRemark(text: string): boolean {
  const words = wordsOf(text);
  const opens = [1, 2].some((count) => asideCalled(words.slice(0, count).join(' ')) === 'footer');
  const isMarked =
    /^[#*©(]\s*\D|: |:$|:\/\/|www\.|\b(?:19|20)\d\d\b|^\d+ \p{Ll}/u.test(text) && !/^#\p{Lu}[\p{Lu}/0!?]+$/u.test(text);
  // Page and Stand are surnames too.
  return (
    isMarked ||
    words.length === 0 ||
    words.length > 6 ||
    (opens && (words.length === 1 || /\d| \p{Ll}/u.test(text) || !!asideCalled(text)))
  );
}

function rankingIn(text: string): number | null {
  if (isBlank(text) || /^(?:0|nr|unranked|new|б\/р)$/i.test(text)) return null;
  const digits = /^[#№=]? ?(\d{1,3}(?:[ ,.']\d{3})+|\d+)(?:[.,]0{0,2}|st|nd|rd|th)?$/.exec(text)?.[1];
  const ranking = Number(digits?.replace(/\D/g, ''));
  if (!(ranking >= 1 && ranking <= MAX_RANKING)) throw badCell('ranking', text);
  return ranking;
}
