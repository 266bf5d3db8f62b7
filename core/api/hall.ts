import { z } from 'zod';
import type { Clock } from '../hall/clock.ts';
import { idSchema } from '../teams/team.ts';
import { LANGUAGES, type Language, type Phrase } from '../text/translate.ts';
import { MAX_TABLES } from '../tournament/tournament.ts';
import { takes } from './call.ts';
import type { Saved } from './sharing.ts';

const tournament = z.object({ tournamentId: idSchema });
export const tablesSchema = z.int().min(1).max(MAX_TABLES);

/** What a web page shows. */
export const pageSubjectSchema = z.union([tournament, z.object({ seasonId: idSchema })]);
export type PageSubject = z.infer<typeof pageSubjectSchema>;

/** A file that is written again after every change. */
export const keptPageSchema = z.object({ subject: pageSubjectSchema, file: z.string(), language: z.enum(LANGUAGES) });
export type KeptPage = z.infer<typeof keptPageSchema>;

export interface Phones {
  tournamentId: number;
  address: string;
  url: string;
  language: Language;
}

export interface Publishing {
  /** `failure` says why the last writing failed. */
  pages: (KeptPage & { failure: Phrase | null })[];
  /** Null while the switch is off. */
  phones: Phones | null;
}

export const hallCalls = {
  setTables: takes(tournament.extend({ tables: tablesSchema })).gives<void>(),
  /** It changes places with the game that has that table in its turn. */
  moveGame: takes(z.object({ fixtureId: idSchema, table: tablesSchema })).gives<void>(),

  /** By tournament id, for as long as their turns have games without a result. */
  clocks: takes(z.void()).gives<Record<number, Clock>>(),
  /** Starts the turn's clock, pauses it or lets it go on. */
  pressClock: takes(tournament).gives<void>(),
  resetClock: takes(tournament).gives<void>(),

  publishing: takes(z.void()).gives<Publishing>(),
  savePage: takes(z.object({ subject: pageSubjectSchema, language: z.enum(LANGUAGES), keep: z.boolean() })).gives<Saved>(),
  stopRewriting: takes(pageSubjectSchema).gives<void>(),
  /** This computer's own, the likeliest for a hall's Wi-Fi first. */
  networkAddresses: takes(z.void()).gives<string[]>(),
  servePhones: takes(tournament.extend({ address: z.ipv4(), language: z.enum(LANGUAGES) })).gives<void>(),
  stopPhones: takes(z.void()).gives<void>(),
};
