import {
  ACTIONS,
  type Action,
  type Imported,
  type Importer,
  type ImportOptions,
  type ImportPreview,
  type Plan,
  problemText,
} from '../../core/import/request.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Translate } from '../../core/text/translate.ts';
import { change } from '../../db/changes.ts';
import type { Db } from '../../db/connection.ts';
import { type OpenedFile, openFile } from '../files/import-file.ts';
import { resultsImporter } from './import-results.ts';
import { rosterImporter } from './import-roster.ts';

const LINES_SHOWN = 300;
const PROBLEMS_SHOWN = 20;
const NEW_TEAMS_SHOWN = 40;
const SAMPLE_ROWS = 3;
const SAMPLE_LETTERS = 60;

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

/** Writes nothing. */
export async function previewImport(
  db: Db,
  t: Translate,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportPreview> {
  const file = await openFile(bytes, options);
  return previewOf(file, importerOf(db, t, file, options));
}

/** All of the file as one change, or none of it. */
export async function runImport(db: Db, t: Translate, bytes: Uint8Array, options: ImportOptions): Promise<Imported> {
  const file = await openFile(bytes, options);
  const values = { tournament: options.tournament ?? '' };
  return change(db, { key: `rosters.import.change.${options.kind}`, values }, () => {
    const importer = importerOf(db, t, file, options);
    const preview = previewOf(file, importer);
    if (!('apply' in importer) || preview.problems.length > 0) throw new ImportRefusal(t, preview);
    return { ...preview, destination: importer.apply() };
  });
}

/** A bare plan where there is nothing to carry out yet. */
function importerOf(db: Db, t: Translate, { table }: OpenedFile, options: ImportOptions): Importer | Plan {
  if (table.problems.length > 0) return { lines: [], newTeams: [], notes: [], problems: table.problems };
  return (options.kind === 'roster' ? rosterImporter : resultsImporter)(db, t, table, options);
}

function previewOf({ table, ...file }: OpenedFile, { lines, newTeams, notes, problems }: Plan): ImportPreview {
  const byAction = Map.groupBy(lines, ({ action }) => action);
  const counts = Object.fromEntries(ACTIONS.map((action) => [action, byAction.get(action)?.length ?? 0]));
  const fields = new Map([...table.columns].map(([field, index]) => [index, field]));
  return {
    ...file,
    notes,
    counts: { ...(counts as Record<Action, number>), newTeams: newTeams.length, problems: problems.length },
    lines: ACTIONS.flatMap((action) => (byAction.get(action) ?? []).sort(byRow)).slice(0, LINES_SHOWN),
    newTeams: newTeams.slice(0, NEW_TEAMS_SHOWN),
    problems: problems.toSorted(byRow).slice(0, PROBLEMS_SHOWN),
    columns: table.titles.map((title, index) => ({
      title,
      field: fields.get(index) ?? null,
      samples: table.rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[index]?.slice(0, SAMPLE_LETTERS) ?? ''),
    })),
  };
}

function byRow(one: { row?: number | null }, other: { row?: number | null }): number {
  return (one.row ?? 0) - (other.row ?? 0);
}
