import { shown } from './cells.ts';
import { ACTIONS, type Action, type Fate, type ImportPreview, type Outcome, rangesOf } from './request.ts';
import { filledCells } from './row.ts';
import type { ImportTable } from './table.ts';

const SHOWN = { lines: 300, problems: 20, leftOut: 40, names: 40, notes: 60, samples: 3, letters: 60 };

/** The account of a table and of what became of it, cut to a size that can be shown. */
export function previewOf(
  table: ImportTable,
  outcome: Outcome,
): Omit<ImportPreview, 'encoding' | 'readings' | 'sheets' | 'sheet'> {
  const { all, header, leftOut, problems, notes } = table;
  const { lines, newTeams, strangers, destination } = outcome;
  const byAction = Map.groupBy(lines, ({ action }) => action);
  const counts = Object.fromEntries(ACTIONS.map((action) => [action, byAction.get(action)?.length ?? 0]));
  const fields = new Map([...table.columns].map(([field, index]) => [index, field]));
  const sampled = table.rows.filter(({ number }) => !leftOut.has(number)).slice(0, SHOWN.samples);
  return {
    destination,
    notes: notes.slice(0, SHOWN.notes),
    counts: {
      ...(counts as Record<Action, number>),
      newTeams: newTeams.length,
      problems: problems.length,
      leftOut: leftOut.size,
    },
    lines: ACTIONS.flatMap((action) => (byAction.get(action) ?? []).sort(byRow)).slice(0, SHOWN.lines),
    newTeams: newTeams.slice(0, SHOWN.names),
    strangers: [
      ...new Map(strangers.filter(({ known }) => known.length > 0).map((one) => [one.name, one])).values(),
    ].slice(0, SHOWN.names),
    problems: problems.toSorted(byRow).slice(0, SHOWN.problems),
    leftOut: all
      .filter(({ number }) => leftOut.has(number))
      .slice(0, SHOWN.leftOut)
      .map((row) => ({
        row: row.number,
        text: shown(filledCells(row).join(' · '), SHOWN.letters),
        reason: leftOut.get(row.number) ?? 'remark',
      })),
    account: accountOf(table, outcome),
    rows: all.at(-1)?.number ?? 0,
    headerRow: header?.number ?? null,
    columns: table.titles.map((title, index) => ({
      title,
      field: fields.get(index) ?? null,
      samples: sampled.map(({ cells }) => shown(cells[index] ?? '', SHOWN.letters)),
    })),
  };
}

/** A row that holds several games, as in a cross-table, goes by the one that changes most. */
function accountOf({ all, header, leftOut, problems }: ImportTable, { lines }: Outcome): ImportPreview['account'] {
  const fates = new Map<number | null | undefined, Fate>([
    ...all.map(({ number }): [number, Fate] => [number, 'waiting']),
    ...leftOut,
    ...lines
      .toSorted((a, b) => ACTIONS.indexOf(b.action) - ACTIONS.indexOf(a.action))
      .map(({ row, action }): [number | null, Fate] => [row, action]),
    ...problems.map(({ row }): [number | undefined, Fate] => [row, 'fault']),
    [header?.number, 'header'],
  ]);
  const numbers = Array.from({ length: all.at(-1)?.number ?? 0 }, (_, index) => index + 1);
  return [...Map.groupBy(numbers, (number) => fates.get(number) ?? 'empty')].map(([fate, rows]) => ({
    fate,
    count: rows.length,
    rows: rangesOf(rows),
  }));
}

function byRow(one: { row?: number | null }, other: { row?: number | null }): number {
  return (one.row ?? 0) - (other.row ?? 0);
}
