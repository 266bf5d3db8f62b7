import type { BySide } from '../match/sides.ts';
import type { Decided, Stage } from '../tournament/stage.ts';
import { decisionCalled, outcomeCalled, stageCalled, statusCalled, termsOf, wordKey, wordsOf } from './words.ts';

/** "3-2", "3:2 OT", "W 3-2", "3:2 (1:0, 1:2, 0:0, 1:0) ОТ" */
export const SCORE = /^(?:[WLDT] )?(\d+) ?[-:–—−] ?(\d+)(?![-:/\d]|\.\d)/;
const GOALS = /(?<!\d)(\d{1,2}) ?[-:–—−] ?(\d{1,2})(?!\d)/g;
/** A shorter mark is also an everyday word, as "so" and "ja" are. */
const TELLING_LETTERS = 5;
const TELLING_MARK = /^(?:\d?(?:OT|ОТ)[WL\d]?|SO[WL]?|GWS|VLK|\p{L}\.\p{L}+\.?)\.?$/u;
const LONGEST_REMARK = 120;

/** Each period's goals, of "3:2 (1:0, 1:2, 1:0)" or of the periods alone. */
export function periodsIn(text: string): BySide<number>[] {
  const inBrackets = /[([].*/.exec(text.slice(0, LONGEST_REMARK))?.[0] ?? text.slice(0, LONGEST_REMARK);
  const periods = [...inBrackets.matchAll(GOALS)].map(([, home, away]) => ({ home: Number(home), away: Number(away) }));
  return periods.length >= 3 ? periods : [];
}

/** What is left of "3:2 (1:0, 1:2, 0:0, 1:0) OT" without its scores. */
export function withoutScores(text: string): string {
  return text
    .slice(0, LONGEST_REMARK)
    .replace(GOALS, ' ')
    .replace(/^[^\p{L}\p{N}*]+|[^\p{L}\p{N}.*]+$/gu, '');
}

/** How a game was decided, from a mark or a phrase such as "home win OT". */
export function markIn(text: string): Decided | undefined {
  const remark = withoutScores(text);
  const whole =
    decisionCalled(remark) ??
    decisionCalled(
      wordsOf(remark)
        .filter((word) => !isPlain(word))
        .join(' '),
    );
  if (whole) return whole;
  const isTelling = (term: string): boolean => wordKey(term).length >= TELLING_LETTERS || TELLING_MARK.test(term);
  const marks = termsOf(remark).filter(isTelling).map(decisionCalled);
  // "No overtime" holds the word "overtime", and a shoot-out follows one.
  const isDenied = marks.find(Boolean) === 'regulation';
  return isDenied
    ? 'regulation'
    : (['shootout', 'overtime', 'regulation'] as const).find((mark) => marks.includes(mark));
}

/** Says who won or that the game is over, and nothing else. */
export function isPlain(text: string): boolean {
  return (
    statusCalled(text) === 'played' ||
    (!text.includes('*') && wordsOf(text).every((word) => outcomeCalled(word) || statusCalled(word) === 'played'))
  );
}

/** Also from a phrase, such as "Postponed to 5 May". */
export function statusIn(text: string): ReturnType<typeof statusCalled> {
  const telling = termsOf(text).filter((term) => wordKey(term).length >= TELLING_LETTERS);
  return statusCalled(text) ?? telling.map(statusCalled).find(Boolean);
}

export type ListedStage = Stage | 'playoff';

/** "Semifinal", "Semifinal 2", "Group B", "Play-off: final". `label` is the letter or number after it. */
export function stageIn(text: string): { stage: ListedStage; label?: string } | undefined {
  const whole = stageCalled(text);
  if (whole) return { stage: whole };
  const [, stem = '', label] = /^(.+?)(?: |(?=\d))([\p{L}\d]|\d\d)$/u.exec(text.slice(0, LONGEST_REMARK)) ?? [];
  const labelled = stageCalled(stem);
  if (labelled) return { stage: labelled, label };
  const [outer = '', inner = ''] = text.slice(0, LONGEST_REMARK).split(/[,:] | [-–] /);
  return stageCalled(outer) && inner ? stageIn(inner) : undefined;
}

/** The two of "Otters - Lynxes", the host first. In "Otters @ Lynxes" the host is the second. */
export function pairIn(text: string): BySide<string> | undefined {
  const [first, sign, second, more] = text.split(/ ([-–—:@]|vs?\.?) /i);
  if (!first || !second || more || !/\p{L}/u.test(text)) return undefined;
  return sign === '@' ? { home: second, away: first } : { home: first, away: second };
}
