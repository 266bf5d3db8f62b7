import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH, storedNameSchema, type Team } from '../teams/team.ts';
import { STAGES } from '../tournament/stage.ts';
import type { MatchKind } from './match-row.ts';

export const SCOPES = ['main', 'tournaments', 'quick', 'careers', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

/** Careers have fictional players and their own copies of the national teams, so `main` leaves them out. */
export const KINDS_IN_SCOPE: Record<Scope, readonly MatchKind[]> = {
  main: ['tournament', 'quick'],
  tournaments: ['tournament'],
  quick: ['quick'],
  careers: ['career'],
  all: ['tournament', 'quick', 'career'],
};

const STAGE_FILTERS = [...STAGES, 'playoffs'] as const;

/** Which matches count. `scope` plays no part in one tournament. Left out, it is `all` for one team, else `main`. */
export const matchFilterSchema = z.object({
  scope: z.enum(SCOPES).optional(),
  tournamentId: idSchema.optional(),
  teamId: idSchema.optional(),
  stage: z.enum(STAGE_FILTERS).optional(),
  person: storedNameSchema.optional(),
  /** Days by this computer's calendar, both included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
});
export type MatchFilter = z.infer<typeof matchFilterSchema>;

/** What the matches under a filter can be narrowed to. */
export interface HistoryChoices {
  /** The newest first. */
  tournaments: { id: number; name: string }[];
  teams: Team[];
  people: string[];
}

/** `reversed` turns a column's own direction round: the best number, or A, comes first unless it is set. */
export const orderSchema = z.object({ by: z.string().max(40), reversed: z.boolean() });
export type Order = z.infer<typeof orderSchema>;

/** A table of players as the screen shows it, and as a file gets it. `F` stands for all forwards. */
export const playerQuerySchema = matchFilterSchema.extend({
  position: z.enum(['D', 'F', 'C', 'LW', 'RW']).optional(),
  search: z.string().max(MAX_NAME_LENGTH).optional(),
  order: orderSchema.optional(),
});
export type PlayerQuery = z.infer<typeof playerQuerySchema>;

/** The list of matches, the newest first unless `oldestFirst`. */
export const matchQuerySchema = matchFilterSchema.extend({ oldestFirst: z.boolean().optional() });
export type MatchQuery = z.infer<typeof matchQuerySchema>;

/** The finished tournaments among some matches, or those that one player played in. */
export const honoursQuerySchema = matchFilterSchema.extend({
  playerId: idSchema.optional(),
});
export type HonoursQuery = z.infer<typeof honoursQuerySchema>;
