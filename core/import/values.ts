import { isBlank, ordinalIn, parses, smallNumber } from './cells.ts';
import { dateIn } from './dates.ts';
import type { Topic } from './fields.ts';
import { markIn, pairIn, periodsIn, SCORE, stageIn, statusIn } from './marks.ts';
import { answerCalled, positionsIn } from './words.ts';

export const isNumber = (text: string): boolean => /^[#№+-]? ?\d+(?:[.,]\d*)?$/.test(text);
export const isScore = (text: string): boolean => SCORE.test(text);
export const isDate = (text: string): boolean =>
  /\d\D+\d/.test(text) && (parses(() => dateIn(text, 'dmy')) || parses(() => dateIn(text, 'mdy')));
export const isPosition = (text: string): boolean => positionsIn(text).length > 0;
const isWords = (text: string): boolean => /\p{L}/u.test(text) && !isScore(text);
const isGoals = (text: string): boolean => smallNumber(text.replace(/ ?\(?\p{L}.*$/u, '')) !== undefined;
const isFlag = (text: string): boolean => !!(answerCalled(text) ?? markIn(text)) || isScore(text);

/** What a cell of each topic looks like. Those that are left out can hold anything. */
const LOOKS: Partial<Record<Topic, (text: string) => boolean>> = {
  name: isWords,
  first_name: isWords,
  last_name: isWords,
  team: isWords,
  club: isWords,
  home: isWords,
  away: isWords,
  scorer: isWords,
  pair: (text) => !!pairIn(text),
  number: isNumber,
  ranking: (text) => ordinalIn(text) !== undefined,
  position: isPosition,
  goals: isGoals,
  home_goals: isGoals,
  away_goals: isGoals,
  score: isScore,
  periods: (text) => periodsIn(text).length > 0,
  decided: (text) => !!markIn(text),
  overtime: isFlag,
  shootout: isFlag,
  date: isDate,
  stage: (text) => !!stageIn(text),
  round: (text) => ordinalIn(text) !== undefined && !stageIn(text),
  status: (text) => !!(statusIn(text) ?? answerCalled(text)),
};

/** The share of a column's filled cells that look like the topic: 1 where none is filled. */
export function likeness(topic: Topic, values: readonly string[]): number {
  const filled = values.filter((text) => !isBlank(text));
  const looks = LOOKS[topic];
  return looks && filled.length > 0 ? filled.filter(looks).length / filled.length : 1;
}

/** 1, 2, 3… down the rows, perhaps beginning anew for each team. */
export function isCounter(values: readonly string[]): boolean {
  const numbers = values.filter(isNumber).map((text) => Number.parseInt(text, 10));
  const [first = 2] = numbers;
  const goesOn = (number: number, at: number): boolean => number === (numbers[at - 1] ?? first - 1) + 1;
  return (
    first <= 1 && numbers.every((number, at) => goesOn(number, at) || (number === first && numbers[at - 1] !== first))
  );
}

type Shape = 'number' | 'score' | 'date' | 'position' | 'text' | 'empty';

export function shapeOf(text: string): Shape {
  if (isBlank(text)) return 'empty';
  if (isNumber(text)) return 'number';
  if (isScore(text)) return 'score';
  if (isDate(text)) return 'date';
  return isPosition(text) ? 'position' : 'text';
}
