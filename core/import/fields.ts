import { VOCABULARY } from './vocabulary.ts';
import { listed, wordKey } from './words.ts';

export const IMPORT_KINDS = ['roster', 'results', 'entrants', 'goals'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const FIELDS = {
  roster: ['name', 'first_name', 'last_name', 'team', 'number', 'position'],
  results: [
    'home',
    'away',
    'pair',
    'home_goals',
    'away_goals',
    'score',
    'periods',
    'decided',
    'overtime',
    'shootout',
    'date',
    'stage',
    'phase',
    'group',
    'round',
    'game',
    'tournament',
    'status',
  ],
  entrants: ['name', 'first_name', 'last_name', 'club', 'ranking'],
  goals: [
    'home',
    'away',
    'pair',
    'team',
    'scorer',
    'assist',
    'second_assist',
    'date',
    'stage',
    'phase',
    'round',
    'game',
    'tournament',
  ],
} as const satisfies Record<ImportKind, Topic[]>;
export type Field = (typeof FIELDS)[ImportKind][number];

/** What a heading can be about: a field, or something that only the values can turn into one. */
export type Topic = keyof typeof VOCABULARY.heading;

/** Each field's column, by its index. */
export type Columns = Map<Field, number>;

/** The fields that a file must have, each with those that can stand in for it. */
const NEEDS = {
  roster: [['name', 'last_name']],
  results: [
    ['home', 'pair'],
    ['away', 'pair'],
    ['home_goals', 'score'],
    ['away_goals', 'score'],
  ],
  entrants: [['name', 'last_name']],
  goals: [['home', 'pair'], ['away', 'pair'], ['scorer']],
} as const satisfies Record<ImportKind, Field[][]>;
type NeededField = (typeof NEEDS)[ImportKind][number][0];

export function missingFields(kind: ImportKind, has: (field: Field) => boolean): NeededField[] {
  return NEEDS[kind].filter((fields) => !fields.some(has)).map(([field]) => field);
}

const HEADINGS = new Map(
  Object.entries(VOCABULARY.heading).map(([topic, languages]) => [
    topic,
    new Map(listed(languages).map((words, rank) => [wordKey(words), { rank, isSure: !words.endsWith('?') }])),
  ]),
);

/** How well a heading names a topic: the lower its rank the better. "Score (final)" is tried as "Score" too. */
export function headingFit(topic: Topic, heading: string): { rank: number; isSure: boolean } | undefined {
  const known = HEADINGS.get(topic);
  const bare = known?.get(wordKey(heading.replace(/ ?[([].*/, '')));
  return known?.get(wordKey(heading)) ?? (bare && { rank: bare.rank + (known?.size ?? 0), isSure: false });
}
