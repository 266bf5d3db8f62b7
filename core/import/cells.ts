import { Refusal } from '../refusal.ts';
import { MAX_NAME_LENGTH } from '../teams/team.ts';

const SHOWN_LETTERS = 40;

type Fault = 'name' | 'number' | 'position' | 'goals' | 'score' | 'scoreAsDate' | 'decided' | 'date' | 'stage' | 'game';

export function badCell(fault: Fault, text: string): Refusal {
  const value = text.length > SHOWN_LETTERS ? `${text.slice(0, SHOWN_LETTERS)}…` : text;
  return new Refusal(text ? `rosters.import.cell.${fault}` : 'rosters.import.cell.empty', { value });
}

/** Empty, or what people and programs write for nothing. */
export function isBlank(text: string): boolean {
  return /^(?:[-–—?]*|n\/?a|null|nan|none|tb[ad]|н\/д)$/i.test(text);
}

export function nameIn(text: string): string {
  if (text.length > MAX_NAME_LENGTH) throw new Refusal('rosters.import.cell.tooLong', { limit: MAX_NAME_LENGTH });
  // A letter that decoding lost, or a spreadsheet's error.
  if (!text || /[\p{Cc}\ufffd]|^#(?:N\/A|Н\/Д|[\p{Lu}/0]+[!?])$/u.test(text)) throw badCell('name', text);
  return text;
}

/** From 0 to 99, also as spreadsheets write it: 07, 7.0 or 7,00. */
export function smallNumberIn(text: string, fault: Fault): number {
  const digits = /^'?\+?0*(\d{1,2})(?:[.,]00?)?$/.exec(text.normalize('NFKC'))?.[1];
  if (digits === undefined) throw badCell(fault, text);
  return Number(digits);
}
