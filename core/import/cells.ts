import { Refusal } from '../refusal.ts';
import { MAX_NAME_LENGTH } from '../teams/team.ts';
import { isReadableName } from '../text/readable-name.ts';

const SHOWN_LETTERS = 40;

type Fault =
  | 'name'
  | 'number'
  | 'position'
  | 'twoPositions'
  | 'ranking'
  | 'goals'
  | 'score'
  | 'scoreAsDate'
  | 'decided'
  | 'levelAfterThree'
  | 'status'
  | 'date'
  | 'stage'
  | 'game'
  | 'pair';

export function badCell(fault: Fault, text: string): Refusal {
  return new Refusal(text ? `rosters.import.cell.${fault}` : 'rosters.import.cell.empty', { value: shown(text) });
}

/** Short, and without what would disturb the message around it. */
export function shown(text: string, letters = SHOWN_LETTERS): string {
  return (text.length > letters ? `${text.slice(0, letters)}…` : text).replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd');
}

/** What a spreadsheet shows for a formula that failed. */
export function isError(text: string): boolean {
  return /^#(?:N\/A|Н\/Д|NV|[\p{Lu}/0]+[!?])$/u.test(text);
}

/** Empty, or what people and programs write for nothing. */
export function isBlank(text: string): boolean {
  return /^(?:[-–—?]*|n\/?a|null|nan|none|tb[ad]|н\/д)$/i.test(text) || isError(text);
}

export function nameIn(text: string): string {
  if (text.length > MAX_NAME_LENGTH) throw new Refusal('rosters.import.cell.tooLong', { limit: MAX_NAME_LENGTH });
  // The last is a letter that decoding lost.
  if (!isReadableName(text) || isError(text) || text.includes('\ufffd')) throw badCell('name', text);
  return text;
}

/** From 0 to 99, also as spreadsheets write it: 07, 7.0 or 7,00. */
export function smallNumber(text: string): number | undefined {
  const digits = /^'?\+?0*(\d{1,2})(?:[.,]00?)?$/.exec(text.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function smallNumberIn(text: string, fault: Fault): number {
  const number = smallNumber(text);
  if (number === undefined) throw badCell(fault, text);
  return number;
}

/** The one whole number in "3", "3." or "Round 3". */
export function ordinalIn(text: string): number | undefined {
  const digits = /^\D*(\d{1,5})(?:[.,]0+)?\D*$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether `parse` takes the text. */
export function parses(parse: () => unknown): boolean {
  try {
    parse();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
