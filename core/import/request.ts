import { z } from 'zod';
import { nameSchema } from '../teams/team.ts';
import { type Phrase, say, type Translate } from '../text/translate.ts';
import { RULE_BOOKS } from '../tournament/rules.ts';
import { FIELDS, type Field, IMPORT_KINDS } from './fields.ts';

export const MAX_MEGABYTES = 10;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 500;

/** What Excel writes as "CSV" in Russia, in Western Europe and America, and in Central Europe. */
export const CODE_PAGES = ['windows-1251', 'windows-1252', 'windows-1250'] as const;
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  ...CODE_PAGES,
  'windows-1257',
  'koi8-r',
  'ibm866',
  'macintosh',
  'x-mac-cyrillic',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A column by its header or letter, or by its index. Null leaves the field out. */
const columnSchema = z.union([z.string().max(200), z.int().min(0).max(MAX_COLUMNS), z.null()]);

export const importOptionsSchema = z.object({
  kind: z.enum(IMPORT_KINDS),
  columns: z.partialRecord(z.enum([...FIELDS.roster, ...FIELDS.results]), columnSchema).optional(),
  headerless: z.boolean().optional(),
  encoding: z.enum(ENCODINGS).optional(),
  sheet: z.string().max(200).optional(),
  team: nameSchema.optional(),
  /** Retires those of a listed team whom the file leaves out. */
  replace: z.boolean().optional(),
  tournament: nameSchema.optional(),
  book: z.enum(RULE_BOOKS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** Agrees to set aside play-off games that the file's results outdate. */
  setAside: z.boolean().optional(),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

export interface Problem {
  cause: Phrase;
  /** As a spreadsheet numbers it. */
  row?: number;
  column?: string;
}

/** In the order in which a preview lists them: what is lost comes first. */
export const ACTIONS = ['setAside', 'retire', 'change', 'add', 'keep'] as const;
export type Action = (typeof ACTIONS)[number];

/** What happens to one player or game. */
export interface PlanLine {
  action: Action;
  row: number | null;
  subject: string;
  before?: string;
  after?: string;
  note?: Phrase;
}

export interface Plan {
  lines: PlanLine[];
  newTeams: string[];
  notes: Phrase[];
  problems: Problem[];
}

/** Where an import's work can be seen. */
export type Destination = { tournamentId: number } | { teamId: number | null };

/** A plan, and the work that carries it out. */
export interface Importer extends Plan {
  apply(): Destination;
}

/** One way to read a text file, with a few words that show the difference. */
export interface Reading {
  encoding: Encoding;
  sample: string;
}

/** `lines`, `newTeams` and `problems` hold only the first of each; the counts are whole. */
export interface ImportPreview extends Plan {
  counts: Record<Action | 'newTeams' | 'problems', number>;
  /** Null for a workbook. */
  encoding: Encoding | null;
  /** Where the bytes leave a doubt, the readings that make sense. */
  readings: Reading[];
  sheets: string[];
  sheet: string;
  columns: { title: string; field: Field | null; samples: string[] }[];
}

export type Imported = ImportPreview & { destination: Destination };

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
