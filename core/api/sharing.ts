import { z } from 'zod';
import { printoutSchema, storedQuerySchema, tableQuerySchema } from '../export/query.ts';
import { type ExportTable, FILE_FORMATS } from '../export/table.ts';
import { idSchema } from '../teams/team.ts';
import type { Phrase } from '../text/translate.ts';
import { takes } from './call.ts';

const MAX_PICTURE_BYTES = 16 * 2 ** 20;

const picture = z.instanceof(Uint8Array).refine((bytes) => bytes.length <= MAX_PICTURE_BYTES);

const title = z.string().max(400);

/** The file that was written, or null where the user thought better of it. */
export type Saved = string | null;

export const sharingCalls = {
  exportTable: takes(z.object({ table: tableQuerySchema, format: z.enum(FILE_FORMATS) })).gives<Saved>(),
  savePaper: takes(printoutSchema).gives<Saved>(),
  saveTablePdf: takes(storedQuerySchema).gives<Saved>(),
  printPaper: takes(printoutSchema).gives<void>(),
  paperTable: takes(storedQuerySchema).gives<ExportTable>(),
  /** Null, or why the page cannot be printed. */
  paperReady: takes(z.string().max(2000).nullable()).gives<void>(),
  saveCard: takes(z.object({ name: title, png: picture })).gives<Saved>(),
  saveVideo: takes(z.object({ name: title, mp4: picture })).gives<Saved>(),
  saveTournament: takes(idSchema).gives<Saved>(),
  /** Null where no file was chosen. */
  openTournament: takes(z.void()).gives<{ tournamentId: number; told: Phrase } | null>(),
  closeBoard: takes(z.void()).gives<void>(),
  openBoard: takes(idSchema).gives<void>(),
};
