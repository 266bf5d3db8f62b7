import type { ImportOptions, Outcome } from '../../../core/import/request.ts';
import type { ImportTable } from '../../../core/import/table.ts';
import { fold } from '../../../core/text/fold.ts';
import type { Phrase, Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';

/** One file on its way in. Its importer writes as it goes, and all of that is taken back if the table has a problem by the end. */
export class Job {
  readonly db: Db;
  readonly t: Translate;
  readonly table: ImportTable;
  readonly options: ImportOptions;
  readonly outcome: Outcome = { lines: [], newTeams: [], strangers: [], destination: null };
  readonly #matches: Map<string, string>;

  constructor(db: Db, t: Translate, table: ImportTable, options: ImportOptions) {
    this.db = db;
    this.t = t;
    this.table = table;
    this.options = options;
    this.#matches = new Map(options.matches?.map(([spelling, known]) => [fold(spelling), known]));
  }

  get hasProblems(): boolean {
    return this.table.problems.length > 0;
  }

  /** A problem of the whole file. */
  refuse(key: Phrase['key'], values?: Phrase['values']): void {
    this.table.problems.push({ cause: { key, values } });
  }

  note(key: Phrase['key'], values?: Phrase['values']): void {
    this.table.notes.push({ key, values });
  }

  /** The name that the user has matched this spelling to, or else itself. */
  meantBy(spelling: string): string {
    return this.#matches.get(fold(spelling)) ?? spelling;
  }
}
