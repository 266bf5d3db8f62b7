import { type Phrase, translator } from '../../../core/text/translate.ts';
import { connect } from '../../../db/connection.ts';
import { causeOf } from '../../services/data/failure.ts';
import { tablesFor } from '../../services/export/tables.ts';
import { saveFile } from '../save-file.ts';
import type { ExportJob } from './background.ts';
import { fileContent } from './content.ts';

/** Gives the cause of a failure, which as an error would lose its words between threads. */
export default async function runExport(job: ExportJob): Promise<Phrase | null> {
  const db = connect(job.database, { readonly: true });
  try {
    const tables = tablesFor(db, translator(job.language), job.table);
    await saveFile(job.file, await fileContent(tables, job.format, job.decimalComma));
    return null;
  } catch (error) {
    const { key, values } = causeOf(error, job.database);
    return { key, values };
  } finally {
    db.close();
  }
}
