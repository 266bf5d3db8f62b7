import type { ImportKind } from '../../../core/import/fields.ts';
import { previewOf } from '../../../core/import/preview.ts';
import { type Imported, type ImportOptions, type ImportPreview, problemText } from '../../../core/import/request.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { change, rehearse } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { type OpenedFile, openFile } from '../../files/import-file.ts';
import { importEntrants } from './entrants.ts';
import { importGoals } from './goals.ts';
import { Job } from './job.ts';
import { importResults } from './results.ts';
import { importRoster } from './roster.ts';

const IMPORTERS: Record<ImportKind, (job: Job) => void> = {
  roster: importRoster,
  results: importResults,
  entrants: importEntrants,
  goals: importGoals,
};

/** A file that has problems, with all that its preview would show. */
export class ImportRefusal extends Refusal {
  readonly preview: ImportPreview;

  constructor(t: Translate, preview: ImportPreview) {
    const more = preview.counts.problems - preview.problems.length;
    const lines = preview.problems.map((problem) => problemText(t, problem));
    super('rosters.import.refused', {
      problems: [...lines, ...(more ? [t('rosters.import.more', { more })] : [])].join('\n'),
    });
    this.preview = preview;
  }
}

/** The import itself, taken back: so it cannot show anything else than will happen. */
export async function previewImport(
  db: Db,
  t: Translate,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportPreview> {
  const file = await openFile(bytes, options);
  return rehearse(db, () => carryOut(db, t, file, options));
}

/** All of the file as one change, or none of it. */
export async function runImport(db: Db, t: Translate, bytes: Uint8Array, options: ImportOptions): Promise<Imported> {
  const file = await openFile(bytes, options);
  const values = { tournament: options.tournament ?? '' };
  return change(db, { key: `rosters.import.change.${options.kind}`, values }, () => {
    const { destination, ...preview } = carryOut(db, t, file, options);
    if (!destination || preview.problems.length > 0) throw new ImportRefusal(t, { ...preview, destination });
    return { ...preview, destination };
  });
}

function carryOut(db: Db, t: Translate, { table, ...file }: OpenedFile, options: ImportOptions): ImportPreview {
  const job = new Job(db, t, table, options);
  try {
    if (!job.hasProblems) IMPORTERS[options.kind](job);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    job.refuse(error.key, error.values);
  }
  if (!job.hasProblems && job.outcome.lines.length + table.leftOut.size === 0) job.refuse('rosters.import.file.empty');
  return { ...file, ...previewOf(table, job.outcome) };
}
