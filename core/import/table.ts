import { Refusal } from '../refusal.ts';
import type { Phrase } from '../text/translate.ts';
import { FIELDS, type Field, headerKeysOf, wordKey } from './fields.ts';
import type { ImportOptions, Problem } from './request.ts';
import { decisionCalled, markIn } from './words.ts';

/** A row that has something in it. */
export interface Row {
  number: number;
  /** Up to the last that is not empty. */
  cells: string[];
  /** With the empty ones at its end. */
  width: number;
}

export interface Table {
  /** Each column's header, or its letter. */
  titles: string[];
  columns: Columns;
  /** Those below the header. */
  rows: Row[];
  problems: Problem[];
}

type Columns = Map<Field, number>;
type Layout = Pick<ImportOptions, 'kind' | 'columns' | 'headerless'>;

/** How far down a header may lie, below titles and notes. */
export const HEADER_SEARCH_ROWS = 50;

export function tableOf(all: readonly Row[], layout: Layout): Table {
  const header = layout.headerless ? undefined : headerAmong(all, layout).row;
  const headerText = header?.cells.join('\n');
  // Lists that are joined together, or cut into pages, repeat their header.
  const rows = all.filter((row) => row.number > (header?.number ?? 0) && row.cells.join('\n') !== headerText);
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), header?.cells.length ?? 0);
  const headers = Array.from({ length: width }, (_, index) => header?.cells[index] ?? '');
  const titles = headers.map((text, index) => text || letterOf(index));
  const { columns, problems } = matchColumns(headers, layout);
  const table = { titles, columns, rows, problems };
  if (layout.kind === 'results' && layout.columns?.decided === undefined) findMarks(table);
  if (problems.length > 0) return table;
  const missing = missingFields(columns, layout);
  const other = { kind: layout.kind === 'roster' ? 'results' : 'roster' } as const;
  if (missing.length > 0 && missingFields(matchColumns(headers, other).columns, other).length === 0) {
    problems.push({ cause: { key: `rosters.import.problem.looksLike.${other.kind}` } });
  }
  for (const field of missing) problems.push({ cause: { key: `rosters.import.missing.${field}` } });
  if (problems.length > 0) return table;
  for (const { number, cells } of rows.filter((row) => header && row.cells.length > header.width)) {
    problems.push({
      row: number,
      column: letterOf(cells.length - 1),
      cause: { key: 'rosters.import.problem.pastHeader' },
    });
  }
  return table;
}

/** The row that names most fields; among equals the first of the fullest. `fit` compares ways to read one file. */
export function headerAmong(rows: readonly Row[], layout: Layout): { row: Row | undefined; fit: number } {
  let best: { row: Row | undefined; fit: number } = { row: undefined, fit: 0 };
  const byName = Object.entries(layout.columns ?? {}).filter(([, column]) => typeof column === 'string');
  const named = new Set(byName.map(([, column]) => wordKey(String(column))).filter(Boolean));
  for (const row of rows.slice(0, HEADER_SEARCH_ROWS)) {
    const { columns } = matchColumns(row.cells, { kind: layout.kind });
    const known = new Set(columns.values());
    const fields = row.cells.filter((cell, index) => known.has(index) || named.has(wordKey(cell))).length;
    const filled = Math.min(row.cells.filter(Boolean).length, 3);
    const fit = fields + filled / 4;
    if (fit > best.fit) best = { row, fit };
  }
  return best;
}

type NeededField = 'name' | 'home' | 'away' | 'home_goals' | 'away_goals';

export function missingFields(columns: Columns, { kind }: Layout): NeededField[] {
  if (kind === 'roster') return columns.has('name') || columns.has('last_name') ? [] : ['name'];
  const needed: NeededField[] = columns.has('score') ? ['home', 'away'] : ['home', 'away', 'home_goals', 'away_goals'];
  return needed.filter((field) => !columns.has(field));
}

function matchColumns(headers: readonly string[], layout: Layout): Pick<Table, 'columns' | 'problems'> {
  const keys = headers.map(wordKey);
  const columns: Columns = new Map();
  const problems: Problem[] = [];
  const take = (field: Field, key: string): void => {
    columns.set(field, keys.indexOf(key));
    if (keys.indexOf(key) === keys.lastIndexOf(key)) return;
    const [one, other] = [letterOf(keys.indexOf(key)), letterOf(keys.lastIndexOf(key))];
    problems.push({ cause: { key: 'rosters.import.problem.twoColumns', values: { one, other } } });
  };
  for (const field of FIELDS[layout.kind]) {
    const chosen = layout.columns?.[field] ?? null;
    if (chosen === null) continue;
    const index = typeof chosen === 'number' ? chosen : headers.findIndex((_, at) => letterOf(at) === chosen);
    if (typeof chosen === 'string' && keys.includes(wordKey(chosen))) take(field, wordKey(chosen));
    else if (index >= 0 && index < headers.length) columns.set(field, index);
    else {
      const values = { header: chosen, found: headers.join(', ') };
      problems.push({ cause: { key: 'rosters.import.problem.noSuchHeader', values } });
    }
  }
  for (const field of FIELDS[layout.kind].filter((field) => layout.columns?.[field] === undefined)) {
    const isFree = (key: string): boolean => keys.includes(key) && ![...columns.values()].includes(keys.indexOf(key));
    const key = headerKeysOf(field).find(isFree);
    const isSpare = field === 'score' && columns.has('home_goals') && columns.has('away_goals');
    if (key && !isSpare) take(field, key);
  }
  // Beside one half of a name, a bare "Name" is the other.
  const name = columns.get('name');
  const [lacking, alsoLacking] = (['first_name', 'last_name'] as const).filter((half) => !columns.has(half));
  const isBare = name !== undefined && layout.columns?.name === undefined && ['name', 'имя'].includes(keys[name] ?? '');
  if (isBare && lacking && !alsoLacking) columns.set(lacking, name).delete('name');
  return { columns, problems };
}

/** Score sheets often give OT and SO a column with no header, or an odd one. Missing it would change the points. */
function findMarks({ titles, columns, rows }: Table): void {
  if (columns.has('decided')) return;
  const taken = new Set([...columns].filter(([field]) => field !== 'status').map(([, index]) => index));
  const holdsMarks = (index: number): boolean => {
    const texts = new Set(rows.map(({ cells }) => markIn(cells[index] ?? '')));
    // One letter in a column that is never empty is the name of a group.
    const marks = [...texts].filter((text) => text.length > (texts.has('') ? 0 : 1)).map(decisionCalled);
    return marks.includes('overtime') || marks.includes('shootout');
  };
  const index = titles.findIndex((_, at) => !taken.has(at) && holdsMarks(at));
  if (index < 0) return;
  if (columns.get('status') === index) columns.delete('status');
  columns.set('decided', index);
}

function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** Reads one field of a row. A refusal from `parse` becomes a problem at that cell. */
export type CellReader = <Value>(field: Field, parse: (text: string) => Value) => Value;

/** Gives what `read` makes of each row. A row at fault is left out, and noted in `problems`. */
export function readRows<Entry>(
  table: Table,
  problems: Problem[],
  read: (cell: CellReader, row: Row) => Entry | null,
): Entry[] {
  return table.rows.flatMap((row) => {
    let reading: Field | undefined;
    const cell: CellReader = (field, parse) => {
      reading = table.columns.has(field) ? field : reading;
      return parse(row.cells[table.columns.get(field) ?? -1] ?? '');
    };
    try {
      return read(cell, row) ?? [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(problemAt(table, row.number, reading, error));
      return [];
    }
  });
}

export function problemAt(table: Table, row: number, field: Field | undefined, { key, values }: Phrase): Problem {
  return { row, column: field && table.titles[table.columns.get(field) ?? -1], cause: { key, values } };
}
