import { endingsOf, MOST_GAMES } from './endings.ts';
import { type Need, needOf } from './needs.ts';
import type { Rules } from './rules.ts';
import type { Standing } from './standings.ts';
import { type Fixture, involves, isOpen, isRanked } from './tournament.ts';

/** Needs are told in groups of up to so many teams, once none has more than so many games left. */
const NEEDS_TEAMS = 8;
const NEEDS_GAMES = 2;

export interface Outlook {
  /** Set only when no remaining result can change it. Without a play-off, `qualified` is first place. */
  mark: 'qualified' | 'out' | null;
  need: Need | null;
}

/** For each of the standings' rows: whether it takes one of the first `cut` places. */
export function outlooksOf(rules: Rules, standings: Standing[], group: readonly Fixture[], cut: number): Outlook[] {
  const rows = standings.filter(({ entrant }) => isRanked(entrant));
  const withdrawn = standings.slice(rows.length).map(() => marked(false, true));
  const open = group.filter(isOpen);
  if (open.length === 0 || cut >= rows.length)
    return [...rows.map(({ rank }) => marked(rank <= cut, rank > cut)), ...withdrawn];
  const gamesLeft = rows.map(({ entrant }) => open.filter((game) => involves(game, entrant)).length);
  if (open.length > MOST_GAMES) return [...byPointsAlone(rules, rows, gamesLeft, cut), ...withdrawn];

  const teams = rows.map(({ entrant }) => entrant);
  const endings = endingsOf(rules, teams, group, cut);
  const always = endings.certain.reduce((bits, certain) => bits & certain);
  const ever = endings.possible.reduce((bits, possible) => bits | possible);
  const tellsNeeds = rows.length <= NEEDS_TEAMS && Math.max(...gamesLeft) <= NEEDS_GAMES;
  const outlooks = teams.map((team, index) => {
    const bit = 1 << index;
    const { mark } = marked((always & bit) !== 0, (ever & bit) === 0);
    return { mark, need: tellsNeeds && !mark ? needOf(rules, open, endings, team, bit) : null };
  });
  return [...outlooks, ...withdrawn];
}

/** With too many games left to play out, every rival is given its best, or its worst, at once. */
function byPointsAlone(rules: Rules, rows: readonly Standing[], gamesLeft: readonly number[], cut: number): Outlook[] {
  const ranges = rows.map(({ points }, index) => {
    const games = gamesLeft[index] ?? 0;
    return { least: points + games * rules.points.loss, most: points + games * rules.points.win };
  });
  return ranges.map((own) => {
    const rivals = ranges.filter((range) => range !== own);
    return marked(
      rivals.filter(({ most }) => most >= own.least).length < cut,
      rivals.filter(({ least }) => least > own.most).length >= cut,
    );
  });
}

function marked(isThrough: boolean, isOut: boolean): Outlook {
  if (isThrough) return { mark: 'qualified', need: null };
  return { mark: isOut ? 'out' : null, need: null };
}
