import { z } from 'zod';
import type { Clock } from '../hall/clock.ts';
import { idSchema } from '../teams/team.ts';
import { MAX_TABLES } from '../tournament/tournament.ts';
import { takes } from './call.ts';
import { publishCalls } from './publish.ts';

const tournament = z.object({ tournamentId: idSchema });
export const tablesSchema = z.int().min(1).max(MAX_TABLES);

export const hallCalls = {
  setTables: takes(tournament.extend({ tables: tablesSchema })).gives<void>(),
  /** It changes places with the game that has that table in its turn. */
  moveGame: takes(z.object({ fixtureId: idSchema, table: tablesSchema })).gives<void>(),

  /** By tournament id, for as long as their turns have games without a result. */
  clocks: takes(z.void()).gives<Record<number, Clock>>(),
  /** Starts the turn's clock, pauses it or lets it go on. */
  pressClock: takes(tournament).gives<void>(),
  resetClock: takes(tournament).gives<void>(),

  ...publishCalls,
};
