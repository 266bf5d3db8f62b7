import { z } from 'zod';
import { idSchema } from '../teams/team.ts';
import { LANGUAGES, type Language, type Phrase } from '../text/translate.ts';
import { takes } from './call.ts';
import type { Saved } from './sharing.ts';

const tournament = z.object({ tournamentId: idSchema });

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

export const publishCalls = {
  publishing: takes(z.void()).gives<Publishing>(),
  savePage: takes(
    z.object({ subject: pageSubjectSchema, language: z.enum(LANGUAGES), keep: z.boolean() }),
  ).gives<Saved>(),
  stopRewriting: takes(pageSubjectSchema).gives<void>(),
  /** This computer's own, the likeliest for a hall's Wi-Fi first. */
  networkAddresses: takes(z.void()).gives<string[]>(),
  servePhones: takes(tournament.extend({ address: z.ipv4(), language: z.enum(LANGUAGES) })).gives<void>(),
  stopPhones: takes(z.void()).gives<void>(),
};
