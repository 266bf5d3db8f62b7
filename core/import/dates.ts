import { Refusal } from '../refusal.ts';
import { fold } from '../text/fold.ts';
import { badCell } from './cells.ts';
import type { DateOrder } from './request.ts';

/** How each month's name begins. */
const MONTHS = [
  'jan|янв|led|tammi feb|фев|uno|helmi mar(?!ras)|мар|brez|maalis apr|апр|dub|huhti ma[yij]|ма[йя]|kvet|touko',
  'jun|июн|cerv(?:en\\b|na)|kesa jul|июл|cervenc|cervenec|heina aug|авг|srp|elo sep|сен|zar|syys o[ck]t|окт|rij|loka',
  'nov|ноя|listop|marras de[cz]|дек|prosin|joulu',
]
  .join(' ')
  .split(' ')
  .map((start) => new RegExp(`(?<!\\p{L})(?:${start})`, 'u'));
const TIME_OF_DAY = /[t ,]+\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?: ?г\.?)?$/;
/** Excel counts days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
/** A year of two digits from this one on is of the last century. */
const CENTURY_TURN = 70;

/** The order that some date of a column proves, as 25/12/2024 does. */
export function dateOrderIn(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => YEAR_LAST.exec(dayPart(text)));
  if (dates.some((date) => Number(date?.[1]) > 12)) return 'dmy';
  return dates.some((date) => Number(date?.[3]) > 12) ? 'mdy' : undefined;
}

/** As YYYY-MM-DD. */
export function dateIn(text: string, order: DateOrder | undefined): string {
  const [shortYear = Number.NaN, month = Number.NaN, day = Number.NaN] = partsOf(dayPart(text), order);
  const year = shortYear >= 100 ? shortYear : shortYear + (shortYear < CENTURY_TURN ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (year < 1900 || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) throw badCell('date', text);
  return date.toISOString().slice(0, 10);
}

function dayPart(text: string): string {
  return fold(text.slice(0, 60)).replace(TIME_OF_DAY, '');
}

function partsOf(text: string, order: DateOrder | undefined): number[] {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean).map(Number);
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    const date = new Date(DAY_ZERO + Number.parseInt(text, 10) * DAY_MS);
    return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  }
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    // Those who write dots put the day first.
    const known = order ?? (separator === '.' || Number(first) === Number(second) ? 'dmy' : undefined);
    if (!known) throw new Refusal('rosters.import.cell.dateOrder', { value: text });
    return (known === 'dmy' ? [year, second, first] : [year, first, second]).map(Number);
  }
  const month = MONTHS.findIndex((name) => name.test(text)) + 1;
  const [one = 0, other, extra] = (text.match(/\d+/g) ?? []).map(Number);
  if (month === 0 || other === undefined || extra !== undefined) return [];
  return one > 31 ? [one, month, other] : [other, month, one];
}
