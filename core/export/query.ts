import { z } from 'zod';
import { idSchema } from '../teams/team.ts';
import { tableSchema } from './table.ts';

const scope = { tournamentId: idSchema.optional(), teamId: idSchema.optional() };

/** Which table to export. The stored ones are read again in full; `shown` carries a screen's own rows. */
export const tableQuerySchema = z.discriminatedUnion('what', [
  z.object({ what: z.literal('standings'), ...scope }),
  z.object({ what: z.literal('games'), ...scope }),
  z.object({ what: z.literal('roster'), ...scope }),
  z.object({ what: z.literal('everything'), ...scope }),
  z.object({ what: z.literal('shown'), ...tableSchema.shape }),
]);
export type TableQuery = z.infer<typeof tableQuerySchema>;

export const PAPER_DOCUMENTS = ['report', 'schedule', 'standings'] as const;
export type PaperDocument = (typeof PAPER_DOCUMENTS)[number];
