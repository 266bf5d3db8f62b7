import type { BySide } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import type { Decided } from '../tournament/stage.ts';
import { badCell, isBlank, smallNumberIn } from './cells.ts';
import { headingFit } from './fields.ts';
import { isPlain, markIn, periodsIn, SCORE, statusIn, withoutScores } from './marks.ts';
import type { CellReader } from './reading.ts';
import type { ImportTable } from './table.ts';
import { answerCalled } from './words.ts';

export interface ListedResult {
  score: BySide<number>;
  decided: Decided;
}

const PERIODS = 3;

/** Whether a game is over, wherever its row says so: people write "Postponed" in place of the score, or in a remark. */
export function statusOf(cell: CellReader): ReturnType<typeof statusIn> {
  const said = (['score', 'home_goals', 'away_goals', 'decided', 'status'] as const).map((field) =>
    cell(field, (text) => {
      const isNo = field === 'status' && answerCalled(text) === 'no';
      if (field === 'status' && answerCalled(text)) return isNo ? 'toPlay' : 'played';
      return /\p{L}/u.test(text) ? statusIn(withoutScores(text)) : undefined;
    }),
  );
  // "Rescheduled from 5 May" is a remark on a game that has been played.
  return said.at(-1) ?? said.find(Boolean);
}

/** Null for a game that is still to play. */
export function resultIn(cell: CellReader, table: ImportTable, isTurned: boolean): ListedResult | null {
  const marks = new Set<Decided>();
  /** Only a column that is meant for marks has to hold one. */
  const note = (text: string, isStrict = true): void => {
    const mark = markIn(text);
    if (mark) marks.add(mark);
    else if (isStrict && !isBlank(text) && !isPlain(withoutScores(text))) throw badCell('decided', withoutScores(text));
  };
  const written = table.columns.has('score') ? cell('score', (text) => scoreIn(text, note)) : goalsIn(cell, note);
  if (!written) return null;
  const isMeant = headingFit('decided', table.titles[table.columns.get('decided') ?? -1] ?? '')?.isSure ?? false;
  // Among remarks, a short word that is not known may be a mark in another language.
  cell('decided', (text) => note(text, isMeant || /^[\p{Lu}.]{2,4}$/u.test(text)));
  cell('status', (text) => answerCalled(text) ?? note(text, false));
  for (const flag of ['overtime', 'shootout'] as const) {
    cell(flag, (text) => {
      const [, home, away] = SCORE.exec(text) ?? [];
      const answer = home ? (Number(home) === Number(away) ? 'no' : 'yes') : answerCalled(text);
      if (answer !== 'no') note(answer ? flag : text);
    });
  }
  if (marks.has('regulation') && marks.size > 1) throw new Refusal('rosters.import.cell.twoDecisions');
  // A shoot-out follows an overtime, so a game may be marked with both.
  const marked = marks.has('shootout') ? 'shootout' : [...marks][0];
  const decided =
    marked ??
    (['periods', 'score', 'decided'] as const)
      .map((field) => cell(field, (text) => byPeriods(text, written)))
      .find(Boolean);
  return { score: isTurned ? { home: written.away, away: written.home } : written, decided: decided ?? 'regulation' };
}

/** A fourth period is an overtime, and a fifth after a goalless fourth the shoot-out. */
function byPeriods(text: string, score: BySide<number>): Decided | undefined {
  const periods = periodsIn(text);
  const lead = (count: number): number => periods.slice(0, count).reduce((sum, { home, away }) => sum + home - away, 0);
  if (periods.length === 0 || score.home === score.away || lead(PERIODS) !== 0) return undefined;
  if (periods.length === PERIODS) throw badCell('levelAfterThree', text);
  return lead(periods.length) === 0 || periods.length === PERIODS + 2 ? 'shootout' : 'overtime';
}

function scoreIn(text: string, note: (mark: string) => void): BySide<number> | null {
  if (isBlank(text.replace(/[: ]/g, ''))) return null;
  const [score = '', home, away] = SCORE.exec(text) ?? [];
  if (!home || !away) throw badCell(/^\d{4}-\d\d-\d\d|^\d+[-. ]\p{L}{3}$/u.test(text) ? 'scoreAsDate' : 'score', text);
  note(text.slice(score.length));
  return { home: smallNumberIn(home, 'goals'), away: smallNumberIn(away, 'goals') };
}

function goalsIn(cell: CellReader, note: (mark: string) => void): BySide<number> | null {
  if (cell('home_goals', isBlank) && cell('away_goals', isBlank)) return null;
  const goals = (text: string): number => {
    const [, digits, mark = ''] = /^(\d+) ?(\(?\p{L}.*)$/u.exec(text) ?? [];
    if (!digits || !markIn(mark)) return smallNumberIn(text, 'goals');
    note(mark);
    return smallNumberIn(digits, 'goals');
  };
  return { home: cell('home_goals', goals), away: cell('away_goals', goals) };
}
