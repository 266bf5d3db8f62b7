import { bySide, SIDES } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { badCell, isBlank, nameIn } from './cells.ts';
import { type GameContext, type GameRow, isPlayoff, readGames, sidesIn } from './game-rows.ts';
import { type ListedResult, resultIn, statusOf } from './listed-result.ts';
import { type ListedStage, markIn } from './marks.ts';
import { isRemark } from './person-rows.ts';
import { textAt } from './reading.ts';
import type { ImportOptions } from './request.ts';
import { type ImportTable, leaveOut } from './table.ts';
import { asideCalled } from './words.ts';

export interface ResultRow<Team = string> extends GameRow<Team> {
  /** Null for a game that is still to play. */
  result: ListedResult | null;
}

export interface ResultRows {
  games: ResultRow[];
  /** The stages of play-off games that are listed before their teams are known. */
  unpaired: ListedStage[];
}

export function resultRowsOf(table: ImportTable, context: GameContext & Pick<ImportOptions, 'scoreOrder'>): ResultRows {
  const isTurned = isAwayFirst(table, context.scoreOrder);
  // There a dash can only be an entrant's name.
  const isOwnExport = (['stage', 'round', 'tournament'] as const).every((field) => table.columns.has(field));
  const unpaired: ListedStage[] = [];
  const firstRows = new Map<string, number>();
  const games = readGames(table, context, (cell, row, occasionOf): ResultRow | null => {
    const sides = sidesIn(cell, table);
    const texts = [sides.home, sides.away, textAt(table, row, 'score')];
    if (texts.some((text) => asideCalled(text.replace(/^\((.*)\)$/, '$1')) === 'bye'))
      return leaveOut(table, row, 'bye');
    const lacking = SIDES.filter((side) => !sides[side] || (!isOwnExport && /^(?:[-–—?]+|tb[ad])$/i.test(sides[side])));
    const isSum =
      lacking.length > 0 &&
      row.cells.some((text) => /\p{L}/u.test(text) && asideCalled(text.replace(/:.*/, '')) === 'footer');
    if (isSum || (lacking.length === 2 && row.cells.some((text) => /\p{L}{3}/u.test(text) && isRemark(text))))
      return leaveOut(table, row, 'remark');
    const status = statusOf(cell);
    if (status === 'struckOut') return leaveOut(table, row, 'struckOut');
    const result = status === 'toPlay' ? null : resultIn(cell, table, isTurned);
    const occasion = occasionOf();
    if (!result && lacking.length > 0) {
      if (occasion.stage && isPlayoff(occasion)) unpaired.push(occasion.stage);
      return leaveOut(table, row, isPlayoff(occasion) || lacking.length === 2 ? 'unpaired' : 'bye');
    }
    // Programs write 0-0 for a game to come, so beside a status that is not known it may be either.
    const isGoalless = result?.score.home === 0 && result.score.away === 0;
    cell('status', (text) => {
      if (isGoalless && !status && !isBlank(text) && !markIn(text)) throw badCell('status', text);
    });
    const teams = bySide((side) => cell(side, () => nameIn(sides[side])));
    const line = JSON.stringify([row.cells, occasion]);
    const first = firstRows.get(line);
    // A line pasted twice would count twice. Games of a series, and quick matches, can be alike in everything.
    const mayRepeat =
      table.isCrossTable ||
      occasion.phase ||
      (occasion.stage === null ? table.columns.has('stage') || (context.phases?.length ?? 1) > 1 : isPlayoff(occasion));
    if (first && result && !mayRepeat) throw new Refusal('rosters.import.problem.repeatedGame', { row: first });
    firstRows.set(line, row.number);
    return { row: row.number, ...teams, ...occasion, result };
  });
  return { games, unpaired };
}

/** Between its teams a score is in their order. Elsewhere, with the visitor named first, it could be in either. */
function isAwayFirst({ columns, problems }: ImportTable, chosen: ImportOptions['scoreOrder']): boolean {
  const [home = 0, away = 1, score] = (['home', 'away', 'score'] as const).map((field) => columns.get(field));
  if (score === undefined) return false;
  if (chosen || home < away) return chosen === 'away-home';
  if (score < away || score > home) problems.push({ cause: { key: 'rosters.import.problem.scoreOrder' } });
  return true;
}
