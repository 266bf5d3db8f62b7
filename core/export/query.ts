import { z } from 'zod';
import { type MatchFilter, matchQuerySchema, playerQuerySchema } from '../stats/filter.ts';
import { idSchema } from '../teams/team.ts';
import { tableSchema } from './table.ts';

const TOURNAMENT_TABLES = [
  'standings',
  'games',
  'team-goals',
  'roster',
  'places',
  'tournaments',
  'ranking',
  'combinations',
] as const;
const PLAYER_TABLES = ['skaters', 'goalies', 'all-stars'] as const;
export const TABLE_NAMES = [...TOURNAMENT_TABLES, ...PLAYER_TABLES, 'matches'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** The tournament, the season and the team that a table is about, where it is not about all. */
const subjectSchema = z.object({
  tournamentId: idSchema.optional(),
  seasonId: idSchema.optional(),
  teamId: idSchema.optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** A table that is read from the database again in full, however little of it a screen has loaded. */
export const storedQuerySchema = z.discriminatedUnion('what', [
  subjectSchema.extend({ what: z.enum(TOURNAMENT_TABLES) }),
  z.object({ what: z.enum(PLAYER_TABLES), filter: playerQuerySchema }),
  z.object({ what: z.literal('matches'), filter: matchQuerySchema }),
]);
export type StoredQuery = z.infer<typeof storedQuerySchema>;

/** `everything` is the whole workbook, which opens on `first`; `shown` carries a screen's own rows. */
export const tableQuerySchema = z.discriminatedUnion('what', [
  ...storedQuerySchema.options,
  subjectSchema.extend({ what: z.literal('everything'), first: z.enum(TABLE_NAMES).optional() }),
  tableSchema.extend({ what: z.literal('shown') }),
]);
export type TableQuery = z.infer<typeof tableQuerySchema>;

export function filterOf(query: Exclude<TableQuery, { what: 'shown' }>): MatchFilter & Subject {
  return 'filter' in query ? query.filter : subjectSchema.parse(query);
}

export function queryFor(what: TableName, subject: Subject): StoredQuery {
  return storedQuerySchema.parse({ what, ...subject, filter: subject });
}

export const PAPER_DOCUMENTS = ['report', 'schedule', 'standings', 'sheets', 'slips'] as const;
/** Of every phase and turn, unless one is named. */
export const printoutSchema = z.object({
  tournamentId: idSchema,
  document: z.enum(PAPER_DOCUMENTS),
  phaseId: idSchema.optional(),
  turn: z.int().positive().optional(),
});
export type Printout = z.infer<typeof printoutSchema>;
