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
  file: string;
}

/** A workbook makes much short-lived garbage, which a small nursery collects before it piles up. */
const WORKER_MEMORY = { maxYoungGenerationSizeMb: 4 };

/** Reads, encodes and writes in a worker, so that the window answers meanwhile. Its memory goes with it. */
export async function exportInBackground(job: ExportJob): Promise<void> {
  const { Piscina } = await import('piscina');
  const filename = workerFile(import.meta.filename, 'export');
  const pool = new Piscina<ExportJob, Phrase | null>({
    filename,
    minThreads: 0,
    maxThreads: 1,
    resourceLimits: WORKER_MEMORY,
  });
  try {
    const failure = await pool.run(job);
    if (failure) throw new Refusal(failure.key, failure.values);
  } finally {
    await pool.destroy();
  }
}
