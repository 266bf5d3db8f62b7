import type { Phrase } from '../text/translate.ts';
import { isBlank, isError } from './cells.ts';
import { type Column, Matching } from './columns.ts';
import { type CrossTable, crossTableIn, gamesAcross } from './cross-table.ts';
import { type Columns, IMPORT_KINDS, type ImportKind, missingFields } from './fields.ts';
import { headerOf, type Layout, looksLikeData } from './header.ts';
import { type Findings, type ImportOptions, type Omission, rangesOf } from './request.ts';
import { matchGoalColumns, matchResultColumns } from './result-columns.ts';
import { matchEntrantColumns, matchRosterColumns } from './roster-columns.ts';
import { filledCells, letterOf, loneText, type Row } from './row.ts';

/** A sheet, understood. Whatever reads its rows adds to its findings. */
export interface ImportTable extends Findings {
  /** Every row of the file that is not empty. */
  all: readonly Row[];
  header: Row | undefined;
  /** Each column's heading, or its letter. */
  titles: string[];
  columns: Columns;
  /** Those that may be data. */
  rows: Row[];
  /** Its `rows` and `columns` are then its games, and not the file's own. */
  isCrossTable: boolean;
}

type Options = Layout & Pick<ImportOptions, 'skipRows'>;

const MATCHERS: Record<ImportKind, (matching: Matching) => void> = {
  roster: matchRosterColumns,
  results: matchResultColumns,
  entrants: matchEntrantColumns,
  goals: matchGoalColumns,
};
const SAMPLES = 200;

export function importTableOf(all: readonly Row[], options: Options): ImportTable {
  const skipped = new Set(options.skipRows);
  const kept = all.filter(({ number }) => !skipped.has(number));
  const empty = { all, header: undefined, titles: [], columns: new Map(), rows: [], isCrossTable: false };
  const table: ImportTable = { ...empty, leftOut: new Map(), notes: [], problems: [] };
  for (const row of all) if (skipped.has(row.number)) leaveOut(table, row, 'chosen');
  const cross = options.kind === 'results' && !options.columns && !options.headerless && crossTableIn(kept);
  if (cross) return readAcross(table, kept, cross);

  const { row: header, isInDoubt } = headerOf(kept, options);
  const headerText = header?.cells.join('\n');
  for (const row of kept.filter((other) => other !== header)) {
    if (row.number < (header?.number ?? 0)) leaveOut(table, row, 'aboveHeader');
    // Lists that are joined together, or cut into pages, repeat their header.
    else if (row.cells.join('\n') === headerText) leaveOut(table, row, 'repeatedHeader');
    else table.rows.push(row);
  }
  const columns = columnsOf(header, table.rows);
  const matching = matched(columns, options);
  Object.assign(table, {
    header,
    titles: columns.map(({ title }) => title),
    columns: matching.columns,
    notes: matching.notes,
  });
  const ask = (key: Phrase['key'], values?: Phrase['values']): number =>
    table.problems.push({ cause: { key, values } });
  if (options.headerRow && !header) ask('rosters.import.problem.noSuchRow', { row: options.headerRow });
  for (const { key, values } of matching.problems) ask(key, values);
  if (table.problems.length > 0) return table;
  const missing = missingFields(options.kind, (field) => table.columns.has(field));
  const other = missing.length > 0 && IMPORT_KINDS.find((kind) => kind !== options.kind && isOfKind(columns, kind));
  if (other) ask(`rosters.import.problem.looksLike.${other}`);
  for (const field of missing) ask(`rosters.import.missing.${field}`);
  if (table.problems.length > 0) return table;
  if (header && isInDoubt) ask('rosters.import.problem.headerInDoubt', { row: header.number });
  if (header && !options.headerRow) checkAbove(table, kept.slice(0, kept.indexOf(header)));
  checkCells(table);
  return table;
}

export function leaveOut({ leftOut }: Findings, { number }: Pick<Row, 'number'>, reason: Omission): null {
  leftOut.set(number, reason);
  return null;
}

function columnsOf(header: Row | undefined, rows: readonly Row[]): Column[] {
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), header?.cells.length ?? 0);
  const full = rows.filter((row) => loneText(row) === undefined);
  const judged = full.length > 0 ? full : rows;
  return Array.from({ length: width }, (_, index) => {
    const heading = header?.cells[index] ?? '';
    const isUsed = judged.some(({ cells }) => cells[index]);
    const values = isUsed ? judged.map(({ cells }) => cells[index] ?? '') : [];
    const samples = [...new Set(values)].slice(0, SAMPLES).filter((text) => !isBlank(text));
    return { index, heading, title: heading || letterOf(index), values, samples };
  });
}

function matched(columns: readonly Column[], layout: Layout): Matching {
  const matching = new Matching(columns, layout);
  MATCHERS[layout.kind](matching);
  return matching;
}

function isOfKind(columns: readonly Column[], kind: ImportKind): boolean {
  const { columns: found } = matched(columns, { kind });
  return missingFields(kind, (field) => found.has(field)).length === 0;
}

/** A title may look like one row of a narrow table. A wide row, or several, are data that would be lost. */
function checkAbove(table: ImportTable, above: readonly Row[]): void {
  const data = above.filter((row) => loneText(row) === undefined && looksLikeData(row, table.rows));
  if (data.length < 3 && data.every((row) => filledCells(row).length < 3)) return;
  const values = { rows: rangesOf(data.map(({ number }) => number)), row: table.header?.number ?? 0 };
  table.problems.push({ cause: { key: 'rosters.import.problem.dataAbove', values } });
}

function checkCells({ header, rows, columns, titles, notes, problems }: ImportTable): void {
  for (const row of rows) {
    if (row.cells.length <= (header?.width ?? Number.POSITIVE_INFINITY) || loneText(row)) continue;
    const cause: Phrase = { key: 'rosters.import.problem.pastHeader' };
    problems.push({ row: row.number, column: letterOf(row.cells.length - 1), cause });
  }
  for (const index of columns.values()) {
    const failed = rows.filter(({ cells }) => isError(cells[index] ?? '')).map(({ number }) => number);
    const values = { column: titles[index] ?? '', rows: rangesOf(failed) };
    if (failed.length > 0) notes.push({ key: 'rosters.import.note.errors', values });
  }
}

function readAcross(table: ImportTable, kept: readonly Row[], cross: CrossTable): ImportTable {
  const { header } = cross;
  const { games, odd, isMirrored } = gamesAcross(cross);
  const hosts = new Set(games.map(({ number }) => number));
  for (const row of kept.filter((other) => other !== header && !hosts.has(other.number))) {
    if (cross.rows.includes(row)) leaveOut(table, row, 'mirror');
    // An entrant whom the top does not name would lose its games.
    else if (row.cells.filter((text) => /^\d+ ?[-:–] ?\d+$/.test(text)).length > 1)
      table.problems.push({ row: row.number, cause: { key: 'rosters.import.problem.notAcross' } });
    else leaveOut(table, row, row.number < header.number ? 'aboveHeader' : 'remark');
  }
  for (const [{ number: row }, { number }] of odd)
    table.problems.push({ row: number, cause: { key: 'rosters.import.problem.brokenMirror', values: { row } } });
  table.notes.push({ key: `rosters.import.note.${isMirrored ? 'crossTable' : 'crossTableTwice'}` });
  const columns = new Map((['home', 'away', 'score'] as const).map((field, index) => [field, index]));
  return { ...table, header, columns, rows: games, isCrossTable: true };
}
