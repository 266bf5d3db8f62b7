import { z } from 'zod';
import { storedNameSchema } from '../teams/team.ts';
import { importReport } from '../text/en/rosters/import-report.ts';
import { type Phrase, say, type Translate } from '../text/translate.ts';
import { RULE_BOOKS } from '../tournament/rules.ts';
import { FIELDS, type Field, IMPORT_KINDS } from './fields.ts';

export const MAX_MEGABYTES = 10;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 500;
const RANGES_SHOWN = 40;

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1251',
  'windows-1252',
  'windows-1250',
  'windows-1257',
  'koi8-r',
  'ibm866',
  'macintosh',
  'x-mac-cyrillic',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const SCORE_ORDERS = ['home-away', 'away-home'] as const;

/** Whether a row is another game of its pair, or corrects one that has a result. */
export const ANSWERS = ['new', 'correction'] as const;
export type Answer = (typeof ANSWERS)[number];

/** A column by its header or letter, or by its index. Null leaves the field out. */
const columnSchema = z.union([z.string().max(200), z.int().min(0).max(MAX_COLUMNS), z.null()]);
const rowSchema = z.int().positive();
const spellingSchema = z.string().max(200);

export const importOptionsSchema = z.object({
  kind: z.enum(IMPORT_KINDS),
  columns: z.partialRecord(z.enum(Object.values(FIELDS).flat()), columnSchema).optional(),
  headerless: z.boolean().optional(),
  headerRow: rowSchema.optional(),
  skipRows: z.array(rowSchema).max(MAX_ROWS).optional(),
  /** A name as the file has it, and the team, player or person that it stands for. */
  matches: z
    .array(z.tuple([spellingSchema, spellingSchema]))
    .max(MAX_ROWS)
    .optional(),
  encoding: z.enum(ENCODINGS).optional(),
  sheet: z.string().max(200).optional(),
  team: storedNameSchema.optional(),
  /** Retires those of a listed team whom the file leaves out. */
  replace: z.boolean().optional(),
  tournament: storedNameSchema.optional(),
  /** The tournament is meant to be a new one, so a name that is taken is refused. */
  isNew: z.boolean().optional(),
  /** A new tournament's entrants are people at real tables. */
  people: z.boolean().optional(),
  book: z.enum(RULE_BOOKS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  scoreOrder: z.enum(SCORE_ORDERS).optional(),
  answers: z
    .array(z.tuple([rowSchema, z.enum(ANSWERS)]))
    .max(MAX_ROWS)
    .optional(),
  /** For each row that is unclear and has no answer of its own. */
  unclear: z.enum(ANSWERS).optional(),
  /** Agrees to set aside later games that the file's results outdate. */
  setAside: z.boolean().optional(),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

export interface Problem {
  cause: Phrase;
  /** As a spreadsheet numbers it. */
  row?: number;
  column?: string;
}

/** Why a row is left out. */
export type Omission = keyof typeof importReport.omission;

/** What there is to tell of a file, besides its changes. */
export interface Findings {
  /** By row. */
  leftOut: Map<number, Omission>;
  notes: Phrase[];
  problems: Problem[];
}

/** In the order in which a preview lists them: what is lost comes first. */
export const ACTIONS = ['setAside', 'retire', 'change', 'add', 'keep'] as const;
export type Action = (typeof ACTIONS)[number];

/** What happens to one player, person, game or goal. */
export interface PlanLine {
  action: Action;
  row: number | null;
  subject: string;
  date?: string | null;
  before?: string;
  after?: string;
  note?: Phrase;
}

/** A name that is new here, and so may be another spelling of one of the `known`. */
export interface Stranger {
  name: string;
  known: readonly string[];
}

/** Where an import's work can be seen. */
export type Destination = { tournamentId: number } | { teamId: number | null } | { members: true };

/** What an import did, or would do. */
export interface Outcome {
  lines: PlanLine[];
  newTeams: string[];
  strangers: Stranger[];
  /** Null where it did not get that far. */
  destination: Destination | null;
}

/** What became of a row. It is `waiting` where a problem stopped the import before it. */
export type Fate = 'header' | 'empty' | 'fault' | 'waiting' | Action | Omission;

/** One way to read a text file, with a few words that show the difference. */
export interface Reading {
  encoding: Encoding;
  sample: string;
}

/** The lists of an outcome, `leftOut` and `problems` hold only the first of each; the counts and the account are whole. */
export interface ImportPreview extends Outcome {
  notes: Phrase[];
  problems: Problem[];
  leftOut: { row: number; text: string; reason: Omission }[];
  counts: Record<Action | 'newTeams' | 'problems' | 'leftOut', number>;
  /** Each of the file's rows, up to the last that is not empty, is in one of these. */
  account: { fate: Fate; count: number; rows: string }[];
  rows: number;
  headerRow: number | null;
  /** Null for a workbook. */
  encoding: Encoding | null;
  /** Where the bytes leave a doubt, the readings that make sense. */
  readings: Reading[];
  sheets: string[];
  sheet: string;
  /** None for a cross-table. */
  columns: { title: string; field: Field | null; samples: string[] }[];
}

export type Imported = ImportPreview & { destination: Destination };

/** "2–5, 8" of rising numbers. */
export function rangesOf(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const ranges = firsts
    .slice(0, RANGES_SHOWN)
    .map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`));
  return ranges.join(', ') + (firsts.length > RANGES_SHOWN ? ', …' : '');
}

export function problemText(t: Translate, { cause, row, column }: Problem): string {
  if (row === undefined) return say(t, cause);
  return t(column ? 'rosters.import.atCell' : 'rosters.import.atRow', { row, column, cause: say(t, cause) });
}

export function newTeamsText(t: Translate, { newTeams, counts }: ImportPreview): string {
  const more = counts.newTeams - newTeams.length;
  return t('rosters.import.newTeams', {
    teams: newTeams.join(', ') + (more ? t('rosters.import.more', { more }) : ''),
  });
}

export function fateText(t: Translate, fate: Fate): string {
  if (fate in importReport.fate) return t(`rosters.import.fate.${fate as keyof typeof importReport.fate}`);
  if (fate in importReport.omission)
    return t('rosters.import.account.leftOut', { reason: t(`rosters.import.omission.${fate as Omission}`) });
  return t(`rosters.import.action.${fate as Action}`);
}
