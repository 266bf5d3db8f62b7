import { translator } from '../../../core/text/translate.ts';
import { connect } from '../../../db/connection.ts';
import { causeOf } from '../../services/data/failure.ts';
import { tablesFor } from '../../services/export/tables.ts';
import type { ExportJob, ExportOutcome } from './background.ts';
import { fileContent } from './content.ts';

export default async function runExport(job: ExportJob): Promise<ExportOutcome> {
  const db = connect(job.database, { readonly: true });
  try {
    const tables = tablesFor(db, translator(job.language), job.table);
    return { content: await fileContent(tables, job.format, job.decimalComma) };
  } catch (error) {
    const { key, values } = causeOf(error, job.database);
    return { cause: { key, values } };
  } finally {
    db.close();
  }
}
