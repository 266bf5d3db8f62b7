import { z } from 'zod';
import { type MatchFilter, matchQuerySchema, playerQuerySchema } from '../stats/filter.ts';
import { idSchema } from '../teams/team.ts';
import { tableSchema } from './table.ts';

/** Which table to export. The stored ones are read again in full; `shown` carries a screen's own rows. */
export const tableQuerySchema = z.discriminatedUnion('what', [
  z.object({
    what: z.enum(['standings', 'games', 'roster', 'team-goals', 'everything']),
    tournamentId: idSchema.optional(),
    teamId: idSchema.optional(),
  }),
  z.object({ what: z.enum(['skaters', 'goalies', 'all-stars']), filter: playerQuerySchema }),
  z.object({ what: z.literal('matches'), filter: matchQuerySchema }),
  z.object({ what: z.literal('shown'), ...tableSchema.shape }),
]);
export type TableQuery = z.infer<typeof tableQuerySchema>;
type StoredQuery = Exclude<TableQuery, { what: 'shown' }>;

export type TableName = Exclude<StoredQuery['what'], 'everything'>;

/** The tournament and the team that a table is about, where it is not about all. */
export type Subject = Pick<MatchFilter, 'tournamentId' | 'teamId'>;

export function filterOf(query: StoredQuery): MatchFilter {
  return 'filter' in query ? query.filter : { tournamentId: query.tournamentId, teamId: query.teamId };
}

export const PAPER_DOCUMENTS = ['report', 'schedule', 'standings'] as const;
export type PaperDocument = (typeof PAPER_DOCUMENTS)[number];
