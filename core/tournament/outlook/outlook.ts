import { outcomesOf } from '../rules.ts';
import { gamesPerTeam } from '../schedule.ts';
import type { Standing } from '../standings.ts';
import type { GroupRecord } from '../tally.ts';
import type { Entrant } from '../tournament.ts';
import { type Need, needOf } from './needs.ts';
import { MOST_CONTENDERS, MOST_GAMES, scenariosOf } from './scenarios.ts';

/** Needs are told where up to so many teams are in doubt, once none has more than so many games left. */
const NEEDS_TEAMS = 8;
const NEEDS_GAMES = 2;

export interface Outlook {
  /** Set only when no remaining result can change it. Where no phase follows, `qualified` is first place. */
  mark: 'qualified' | 'out' | null;
  need: Need | null;
}

interface Limits {
  /** A Swiss's rounds that are not paired yet. */
  roundsAhead?: number;
  /** With more ways for the games to end, points alone decide. */
  mostScenarios?: number;
}

/** For each of the standings' rows: whether it takes one of the first `cut` places. */
export function outlooksOf(
  record: GroupRecord,
  standings: readonly Standing[],
  cut: number,
  { roundsAhead = 0, mostScenarios = Number.POSITIVE_INFINITY }: Limits = {},
): Outlook[] {
  const rows = standings.filter(({ unranked }) => !unranked);
  const foot = standings.slice(rows.length).map(() => marked(false, true));
  if (record.open.length + roundsAhead === 0 || cut >= rows.length)
    return [...rows.map(({ rank }) => marked(rank <= cut, rank > cut)), ...foot];
  const games = gamesPerTeam(record.open);
  const gamesLeft = (team: Entrant): number => games.get(team)?.length ?? 0;
  const outlooks = byPointsAlone(record, rows, cut, gamesLeft, roundsAhead);

  // Those whom points alone decide are in no tie for the last place, and their games with each other do not matter.
  const teams = rows.filter((_, index) => !outlooks[index]?.mark).map(({ entrant }) => entrant);
  const open = record.open.filter(({ home, away }) => teams.includes(home) || teams.includes(away));
  const places = cut - outlooks.filter(({ mark }) => mark === 'qualified').length;
  const isTooMany = open.length > MOST_GAMES || outcomesOf(record.rules).length ** open.length > mostScenarios;
  if (isTooMany || roundsAhead > 0 || teams.length === 0 || teams.length > MOST_CONTENDERS)
    return [...outlooks, ...foot];

  const race = { record, teams, games: open, places };
  const scenarios = scenariosOf(race);
  const always = scenarios.certain.reduce((bits, certain) => bits & certain);
  const ever = scenarios.possible.reduce((bits, possible) => bits | possible);
  const isRunIn = teams.length <= NEEDS_TEAMS && teams.every((team) => gamesLeft(team) <= NEEDS_GAMES);
  for (const [index, { entrant }] of rows.entries()) {
    const team = teams.indexOf(entrant);
    if (team < 0) continue;
    const { mark } = marked((always & (1 << team)) !== 0, (ever & (1 << team)) === 0);
    outlooks[index] = { mark, need: isRunIn && !mark ? needOf(race, scenarios, team) : null };
  }
  return [...outlooks, ...foot];
}

/** Every rival is given its best, or its worst, at once. */
function byPointsAlone(
  { rules }: GroupRecord,
  rows: readonly Standing[],
  cut: number,
  gamesLeft: (team: Entrant) => number,
  roundsAhead: number,
): Outlook[] {
  const ranges = rows.map(({ entrant, points }) => ({
    least: points + gamesLeft(entrant) * rules.points.loss,
    most: points + (gamesLeft(entrant) + roundsAhead) * rules.points.win,
  }));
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
