import type { Position } from '../teams/team.ts';
import { fold } from '../text/fold.ts';
import { VOCABULARY } from './vocabulary.ts';

/** No word of the vocabulary, and no remark worth searching, is longer. */
const LONGEST_PHRASE = 120;
const MOST_WORDS_IN_A_TERM = 3;

/** "Home Goals", "home_goals" and "HomeGoals:" are one word. */
export function wordKey(text: string): string {
  return fold(text.slice(0, LONGEST_PHRASE)).replace(/[^\p{L}\p{N}#]/gu, '');
}

/** "n.V." is one word, and "Final/OT" two. */
export function wordsOf(text: string): string[] {
  return text.slice(0, LONGEST_PHRASE).match(/[\p{L}\p{N}][\p{L}\p{N}.]*/gu) ?? [];
}

/** Each run of up to three words in a text, the longest first. */
export function termsOf(text: string): string[] {
  const words = wordsOf(text);
  return Array.from({ length: MOST_WORDS_IN_A_TERM }, (_, shorter) => MOST_WORDS_IN_A_TERM - shorter).flatMap(
    (length) => words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' ')),
  );
}

export function listed(languages: readonly string[]): string[] {
  return languages.flatMap((words) => (words ? words.split(', ') : []));
}

function meaningsIn<Meaning extends string>(table: Record<Meaning, readonly string[]>): (text: string) => Meaning[] {
  const meanings = new Map<string, Meaning[]>();
  for (const meaning of Object.keys(table) as Meaning[]) {
    for (const key of new Set(listed(table[meaning]).map(wordKey))) {
      meanings.set(key, [...(meanings.get(key) ?? []), meaning]);
    }
  }
  return (text) => (text && meanings.get(wordKey(text))) || [];
}

function meaningIn<Meaning extends string>(
  table: Record<Meaning, readonly string[]>,
): (text: string) => Meaning | undefined {
  const meanings = meaningsIn(table);
  return (text) => meanings(text)[0];
}

export const headingsCalled = meaningsIn(VOCABULARY.heading);
export const decisionCalled = meaningIn(VOCABULARY.decided);
export const outcomeCalled = meaningIn(VOCABULARY.outcome);
export const statusCalled = meaningIn(VOCABULARY.status);
export const answerCalled = meaningIn(VOCABULARY.answer);
export const stageCalled = meaningIn(VOCABULARY.stage);
export const asideCalled = meaningIn(VOCABULARY.aside);
const positionsCalled = meaningsIn<Position>(VOCABULARY.position);

/** All that a cell can mean. Of "C/LW" the first counts. */
export function positionsIn(text: string): Position[] {
  const whole = positionsCalled(text);
  if (whole.length > 0) return whole;
  const parts = text
    .slice(0, LONGEST_PHRASE)
    .split(/[/,;(]/)
    .map(positionsCalled);
  return parts.every((part) => part.length > 0) ? (parts[0] ?? []) : [];
}
