import { bySide } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { isBlank, nameIn } from './cells.ts';
import { type GameContext, type GameRow, readGames, sidesIn } from './game-rows.ts';
import { fillDown } from './reading.ts';
import type { ImportTable } from './table.ts';
import { asideCalled } from './words.ts';

/** One goal. A player is written as a name, a shirt number or both. */
export interface GoalRow<Team = string> extends GameRow<Team> {
  /** The team that scored, where the file says. */
  team: string | null;
  scorer: string | null;
  assists: string[];
}

const MOST_ASSISTS = 2;

export function goalRowsOf(table: ImportTable, context: GameContext): GoalRow[] {
  for (const field of ['home', 'away', 'pair'] as const) fillDown(table, field);
  return readGames(table, context, (cell, { number: row }, occasionOf) => {
    const sides = sidesIn(cell, table);
    const teams = bySide((side) => cell(side, () => nameIn(sides[side])));
    const team = cell('team', (text) => (isBlank(text) ? null : nameIn(text)));
    // "Alm (Bark, Dal)" has the assists in brackets, and "Alm (12)" the season's tally.
    const [scorer = '', bracketed = ''] = cell('scorer', (text) => text.replace(/ ?\(\d+\)/g, '').split(/ ?[()] ?/));
    const hasSecond = table.columns.has('second_assist');
    const assists = [
      ...playersIn(table.columns.has('assist') ? '' : bracketed),
      ...cell('assist', (text) => (hasSecond ? playerIn(text) : playersIn(text))),
      ...cell('second_assist', playerIn),
    ];
    if (assists.length > MOST_ASSISTS) throw new Refusal('rosters.import.cell.assists', { limit: MOST_ASSISTS });
    return { row, ...teams, ...occasionOf(), team, scorer: cell('scorer', () => playerIn(scorer))[0] ?? null, assists };
  });
}

function playersIn(text: string): string[] {
  return text.split(/ ?[,;+&] ?/).flatMap(playerIn);
}

function playerIn(text: string): string[] {
  const name = text.replace(/ ?\(\d+\)$/, '');
  return isBlank(name) || asideCalled(name) === 'nobody' ? [] : [nameIn(name)];
}
