import { SIDES } from '../match/sides.ts';
import { type Column, type Matching, MOSTLY } from './columns.ts';
import type { Field, Topic } from './fields.ts';
import { markIn, stageIn, statusIn, withoutScores } from './marks.ts';
import { isNumber, likeness } from './values.ts';
import { answerCalled, headingsCalled, statusCalled } from './words.ts';

export function matchResultColumns(matching: Matching): void {
  matchGame(matching);
  matchGoals(matching);
  for (const field of ['periods', 'decided', 'overtime', 'shootout', 'status'] as const) matching.takeHeaded(field);
  const hasPeriods = ({ samples }: Column): boolean => samples.length > 0 && likeness('periods', samples) >= MOSTLY;
  matching.take('periods', matching.free().find(hasPeriods));
  takeOrPointOut(matching, 'decided', holdsMarks);
  takeOrPointOut(matching, 'status', holdsStatus);
  for (const { title, heading, samples } of matching.free()) {
    const isExtra = ['overtime', 'shootout'].includes(markIn(heading.replaceAll('_', ' ').toUpperCase()) ?? '');
    if (isExtra && samples.some((text) => answerCalled(text) !== 'no'))
      matching.notes.push({ key: 'rosters.import.ignored.decided', values: { column: title } });
  }
}

export function matchGoalColumns(matching: Matching): void {
  for (const field of ['scorer', 'assist', 'second_assist'] as const) {
    // Two columns called "Assist" are the first and the second.
    matching.take(
      field,
      matching.headed(field)[0] ?? (field === 'second_assist' ? matching.headed('assist')[0] : undefined),
    );
  }
  matchGame(matching);
  matching.takeHeaded('team');
}

/** The columns that say which game a row is about. */
function matchGame(matching: Matching): void {
  for (const side of SIDES) {
    // "Home" may head both the team and its goals.
    const [team, second] = matching.lacks(side) ? matching.headed(side) : [];
    const isGoals = team && second?.samples.length && second.samples.every(isNumber);
    matching.takeHeaded(side);
    if (isGoals) matching.take(`${side}_goals`, second);
  }
  if (matching.lacks('home') && matching.lacks('away')) {
    const [home, away, third] = inOrder([...matching.headed('team'), ...matching.headed('name')]);
    if (home && away && !third && home.heading === away.heading) takeBoth(matching, ['home', 'away'], [home, away]);
    else matching.takeHeaded('pair');
  }
  for (const field of ['date', 'stage', 'phase', 'group', 'round', 'game', 'tournament'] as const)
    matching.takeHeaded(field);
  // A file that names the stage of only a few games does not say which of the others were the group's.
  const staged = matching.free().filter(
    ({ samples }) =>
      samples.some((text) => !isNumber(text) && stageIn(text)) &&
      likeness(
        'stage',
        samples.filter((text) => !/\d/.test(text)),
      ) === 1 &&
      !samples.every(statusCalled) &&
      // "1-4" is a score before it is a quarter-final.
      likeness(
        'score',
        samples.filter((text) => !text.includes('/')),
      ) < MOSTLY,
  );
  const isWhole = ({ values, samples }: Column): boolean =>
    values.every(Boolean) && samples.some((text) => stageIn(text)?.stage === 'group' || isNumber(text));
  if (!matching.columns.has('phase')) matching.take('stage', staged.find(isWhole));
  for (const { title } of matching.columns.has('stage') ? [] : staged)
    matching.notes.push({ key: 'rosters.import.ignored.stage', values: { column: title } });
}

function matchGoals(matching: Matching): void {
  for (const field of ['home_goals', 'away_goals'] as const) matching.takeHeaded(field);
  if (matching.lacks('home_goals') && matching.lacks('away_goals') && !matching.columns.has('score')) {
    const isGoals = ({ samples }: Column): boolean => samples.length > 0 && likeness('goals', samples) >= MOSTLY;
    const hasScore = matching
      .headed('score')
      .some(({ samples }) => samples.length > 0 && likeness('score', samples) >= MOSTLY);
    const topics: Topic[] = hasScore ? [] : ['goals', 'score'];
    const [first, ...others] = inOrder(topics.flatMap((topic) => matching.headed(topic)).filter(isGoals));
    // One heading merged over "3", ":" and "2".
    const unheaded = matching
      .free()
      .filter(({ index, heading }) => first && !heading && [1, 2].includes(index - first.index));
    const [second, third] = others.length > 0 ? others : unheaded.filter(isGoals);
    const isAwayFirst = (matching.columns.get('away') ?? 1) < (matching.columns.get('home') ?? 0);
    if (first && second && !third)
      takeBoth(matching, ['home_goals', 'away_goals'], isAwayFirst ? [second, first] : [first, second]);
  }
  if (!matching.columns.has('home_goals') || !matching.columns.has('away_goals')) matching.takeHeaded('score');
}

/** Score sheets often give a mark or a status a column with no heading, or an odd one. Missing it would change the points. */
function takeOrPointOut(matching: Matching, field: 'decided' | 'status', holds: (column: Column) => boolean): void {
  for (const column of matching.free().filter(holds)) {
    if (matching.lacks(field)) matching.take(field, column);
    else matching.notes.push({ key: `rosters.import.ignored.${field}`, values: { column: column.title } });
  }
}

function holdsMarks({ heading, values }: Column): boolean {
  const texts = [...new Set(values)];
  // "Ja" is also yes, and one letter in a column that is never empty is the name of a group.
  if (texts.some((text) => answerCalled(text) === 'no' && !isNumber(text)) || headingsCalled(heading).includes('other'))
    return false;
  const shortest = texts.some((text) => withoutScores(text) === '') ? 1 : 2;
  return texts.some(
    (text) => withoutScores(text).length >= shortest && (markIn(text) ?? 'regulation') !== 'regulation',
  );
}

function holdsStatus({ values }: Column): boolean {
  const texts = [...new Set(values)];
  // "vs" stands between the teams of every row.
  return (
    texts.some((text) => text.length > 3 && (statusIn(text) ?? 'played') !== 'played') ||
    texts.includes('PPD') ||
    texts.includes('FUT')
  );
}

function takeBoth(matching: Matching, fields: readonly Field[], columns: readonly Column[]): void {
  for (const [at, field] of fields.entries()) matching.take(field, columns[at]);
}

function inOrder(columns: readonly Column[]): Column[] {
  return [...new Set(columns)].sort((a, b) => a.index - b.index);
}
