import type { TableQuery } from '../../../core/export/query.ts';
import type { FileFormat } from '../../../core/export/table.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Language, Phrase } from '../../../core/text/translate.ts';
import { workerFile } from '../../worker-file.ts';

export interface ExportJob {
  /** The database's file, which the worker opens for itself. */
  database: string;
  table: TableQuery;
  format: FileFormat;
  language: Language;
  decimalComma: boolean;
}

/** A failure comes back as its cause, because an error would lose its words between threads. */
export type ExportOutcome = { content: string | Uint8Array } | { cause: Phrase };

/** A workbook makes much short-lived garbage, which a small nursery collects before it piles up. */
const WORKER_MEMORY = { maxYoungGenerationSizeMb: 4 };

/** Reads and encodes in a worker, so that the window answers meanwhile. Its memory goes with it. */
export async function contentInBackground(job: ExportJob): Promise<string | Uint8Array> {
  const { Piscina } = await import('piscina');
  const filename = workerFile(import.meta.filename, 'export');
  const pool = new Piscina<ExportJob, ExportOutcome>({
    filename,
    minThreads: 0,
    maxThreads: 1,
    resourceLimits: WORKER_MEMORY,
  });
  try {
    const outcome = await pool.run(job);
    if ('cause' in outcome) throw new Refusal(outcome.cause.key, outcome.cause.values);
    return outcome.content;
  } finally {
    await pool.destroy();
  }
}
