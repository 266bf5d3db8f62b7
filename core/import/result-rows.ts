import type { BySide } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { fold } from '../text/fold.ts';
import type { Decided, Stage } from '../tournament/stage.ts';
import { badCell, isBlank, nameIn, smallNumberIn } from './cells.ts';
import { dateIn, dateOrderIn } from './dates.ts';
import type { Field } from './fields.ts';
import type { DateOrder, Plan, Problem } from './request.ts';
import { type CellReader, type Row, readRows, type Table } from './table.ts';
import { answerCalled, decisionCalled, isStruckOut, markIn, stageCalled } from './words.ts';

export interface ListedResult {
  score: BySide<number>;
  decided: Decided;
}

/** Null is what the file does not say. */
export interface GameRow<Team = string> extends BySide<Team> {
  row: number;
  result: ListedResult | null;
  date: string | null;
  stage: Stage | null;
  /** Its number in a play-off series. */
  game: number | null;
}

export interface GameRows {
  games: GameRow[];
  /** The stages of play-off games that are listed before their teams are known. */
  unpaired: Stage[];
}

/** "3-2", "3:2 OT", "3:2 (1:0, 1:2, 0:0, 1:0) ОТ" */
const SCORE = /^(\d+) ?[-:–—−] ?(\d+)(?![-:./\d])/;
const NAMES_SHOWN = 10;

/** Of a file about several tournaments, only the named one's rows. Games that no longer count are left out. */
export function rowsOfTournament(table: Table, name: string, { notes, problems }: Plan): Table {
  const textOf = (field: Field, { cells }: Row): string => cells[table.columns.get(field) ?? -1] ?? '';
  const groups = Map.groupBy(table.rows, (row) => fold(textOf('tournament', row)));
  const own = (groups.size > 1 ? groups.get(fold(name)) : table.rows) ?? [];
  const rows = own.filter((row) => !isStruckOut(textOf('status', row)));
  if (own.length === 0) {
    const names = [...groups.values()].slice(0, NAMES_SHOWN).map(([row]) => row && textOf('tournament', row));
    problems.push({
      cause: {
        key: 'rosters.import.problem.severalTournaments',
        values: { tournaments: names.filter(Boolean).join(', ') },
      },
    });
  } else if (own.length < table.rows.length) {
    notes.push({ key: 'rosters.import.note.otherTournaments', values: { rows: table.rows.length - own.length } });
  }
  if (rows.length < own.length)
    notes.push({ key: 'rosters.import.note.struckOut', values: { rows: own.length - rows.length } });
  return { ...table, rows };
}

export function gameRowsOf(table: Table, problems: Problem[], chosenOrder: DateOrder | undefined): GameRows {
  const order = chosenOrder ?? dateOrderIn(table.rows.map(({ cells }) => cells[table.columns.get('date') ?? -1] ?? ''));
  const unpaired: Stage[] = [];
  const firstRows = new Map<string, number>();
  const games = readRows(table, problems, (cell, { number: row, cells }): GameRow | null => {
    const stage = cell('stage', (text) => (text ? stageIn(text) : null));
    const isPlayoff = stage !== null && stage !== 'group';
    const result = resultIn(cell, table);
    if (isPlayoff && !result && !(cell('home', String) && cell('away', String))) {
      unpaired.push(stage);
      return null;
    }
    const date = cell('date', (text) => (isBlank(text) ? null : dateIn(text, order)));
    const game = isPlayoff ? cell('game', (text) => (text ? smallNumberIn(text, 'game') : null)) : null;
    const teams = { home: cell('home', nameIn), away: cell('away', nameIn) };
    const first = firstRows.get(cells.join('\n'));
    // A line pasted twice would count twice. Games of a series, and quick matches, can be alike in everything.
    const mayRepeat = isPlayoff || (stage === null && table.columns.has('stage'));
    if (first && result && !mayRepeat) throw new Refusal('rosters.import.problem.repeatedGame', { row: first });
    firstRows.set(cells.join('\n'), row);
    return { row, ...teams, result, date, stage, game };
  });
  return { games, unpaired };
}

function stageIn(text: string): Stage {
  const stage = stageCalled(text) ?? stageCalled(text.replace(/ [\p{L}\d]$/u, ''));
  if (!stage) throw badCell('stage', text);
  return stage;
}

function resultIn(cell: CellReader, table: Table): ListedResult | null {
  const marks = new Set<Decided>();
  const note = (text: string): void => {
    if (isBlank(text)) return;
    const mark = decisionCalled(text);
    if (!mark) throw badCell('decided', text);
    marks.add(mark);
  };
  const score = table.columns.has('score') ? cell('score', (text) => scoreIn(text, note)) : goalsIn(cell, note);
  if (!score) return null;
  cell('decided', (text) => note(markIn(text)));
  for (const flag of ['overtime', 'shootout'] as const) {
    cell(flag, (text) => answerCalled(text) !== 'no' && note(answerCalled(text) ? flag : text));
  }
  if (marks.has('regulation') && marks.size > 1) throw new Refusal('rosters.import.cell.twoDecisions');
  // A shoot-out follows an overtime, so a game may be marked with both.
  return { score, decided: marks.has('shootout') ? 'shootout' : ([...marks][0] ?? 'regulation') };
}

function scoreIn(text: string, note: (mark: string) => void): BySide<number> | null {
  if (isBlank(text.replace(':', ''))) return null;
  const [, home, away] = SCORE.exec(text) ?? [];
  if (!home || !away) throw badCell(/^\d{4}-\d\d-\d\d|^\d+[-. ]\p{L}{3}$/u.test(text) ? 'scoreAsDate' : 'score', text);
  note(markIn(text));
  return { home: smallNumberIn(home, 'goals'), away: smallNumberIn(away, 'goals') };
}

function goalsIn(cell: CellReader, note: (mark: string) => void): BySide<number> | null {
  if (cell('home_goals', isBlank) && cell('away_goals', isBlank)) return null;
  const goals = (text: string): number => {
    const [, digits, mark = ''] = /^(\d+) ?(\(?\p{L}.*)$/u.exec(text) ?? [];
    if (!digits || !decisionCalled(mark)) return smallNumberIn(text, 'goals');
    note(mark);
    return smallNumberIn(digits, 'goals');
  };
  return { home: cell('home_goals', goals), away: cell('away_goals', goals) };
}
