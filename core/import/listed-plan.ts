// The plan that a file's games describe, one phase at a time.
import { type BySide, opponentOf, SIDES } from '../match/sides.ts';
import type { Team } from '../teams/team.ts';
import type { PhaseState } from '../tournament/phases/phase.ts';
import { playoffFor } from '../tournament/plan/built-in.ts';
import type { PhasePlan } from '../tournament/plan/plan.ts';
import { winnerOf } from '../tournament/result.ts';
import { roundRobin } from '../tournament/schedule.ts';
import { isPlayoff } from './game-rows.ts';
import type { ListedStage } from './marks.ts';
import type { ResultRow } from './result-rows.ts';

type Row = ResultRow<Team>;

export interface ListedPhase {
  name: string;
  isBracket: boolean;
  rows: Row[];
}

const PLAYOFF_WITH: Partial<Record<ListedStage, number>> = { final: 2, bronze: 4, semifinal: 4, quarterfinal: 8 };
const LENGTHS = [1, 3, 5, 7] as const;

const pairOf = ({ home, away }: BySide<Team>): string => [home.id, away.id].sort().join();

export function teamsIn(rows: readonly BySide<Team>[]): Team[] {
  return [...new Set(rows.flatMap(({ home, away }) => [home, away]))];
}

/** Tables before brackets, each in the order of the file. */
export function listedPhases(rows: readonly Row[]): ListedPhase[] {
  const hasGroups = new Set(rows.map(({ group }) => group)).size > 2 || rows.every(({ group }) => group);
  const nameOf = (row: Row): string => row.phase ?? (isPlayoff(row) ? 'Play-off' : hasGroups ? 'Groups' : 'Group');
  return [...Map.groupBy(rows, nameOf)]
    .map(([name, own]) => ({ name, isBracket: own.some(isPlayoff), rows: own }))
    .sort((a, b) => Number(a.isBracket) - Number(b.isBracket));
}

/** The first phase, with everyone in seeding order. Only a file that gives each game's stage, as our own do, can be more than a list. */
export function firstPhase(
  { name, isBracket, rows }: ListedPhase,
  teams: readonly Team[],
): { plan: PhasePlan; seeded: readonly Team[] } {
  if (isBracket) return { plan: bracketOf(name, rows), seeded: seedsOfBracket(rows) };
  for (const rounds of rows.every(({ stage }) => stage) ? [1, 2] : []) {
    const seeded = seedingBehind(rows, teams.length, rounds);
    if (seeded) return { plan: { name, kind: 'groups', rounds }, seeded };
  }
  return {
    plan: { name, kind: 'groups', rounds: 0, ...groupsOf(rows, (team) => teams.indexOf(team) + 1) },
    seeded: teams,
  };
}

/** The ways in which a later phase can have been fed, the likeliest first. Its pairings tell which it was. */
export function laterPhases({ name, isBracket, rows }: ListedPhase, earlier: readonly PhaseState[]): PhasePlan[] {
  const ids = new Set(teamsIn(rows).map(({ id }) => id));
  return earlier.toReversed().flatMap(({ name: phase, order, fixtures, groups, bracket }) => {
    const taken = order.flatMap(({ entrant, place }, index) =>
      entrant && ids.has(entrant.team.id) ? { entrant, place, rank: index + 1 } : [],
    );
    if (taken.length < ids.size || bracket.length > 0) return [];
    const range = (numbers: number[]): [number, number] => [Math.min(...numbers), Math.max(...numbers)];
    const ranks = range(taken.map(({ rank }) => rank));
    // Those with a bye may not have played yet.
    const sources = [
      { places: range(taken.map(({ place }) => place)) },
      ...(groups.length > 1 ? [{ ranks }] : []),
      ...(isBracket && ranks[0] > 1 ? [{ ranks: [1, ranks[1]] as [number, number] }] : []),
    ];
    const met = new Set(fixtures.map(({ home, away }) => pairOf({ home: home.team, away: away.team })));
    const seedOf = (team: Team): number => taken.find(({ entrant }) => entrant.team.id === team.id)?.entrant.seed ?? 0;
    const meetings = [...Map.groupBy(rows, pairOf).values()].reduce((most, { length }) => Math.max(most, length), 1);
    const table = {
      name,
      kind: 'groups',
      rounds: meetings,
      carry: !rows.some((row) => met.has(pairOf(row))),
      ...groupsOf(rows, seedOf),
    } as const;
    const plain = isBracket ? bracketOf(name, rows) : table;
    const formats = plain.kind === 'knockout' ? [plain, { ...plain, reseed: true }] : [plain];
    return sources.flatMap((from) => formats.map((format): PhasePlan => ({ ...format, from: { phase, ...from } })));
  });
}

/** A play-off that is listed before its teams are known. */
export function awaitedPlayoff(stages: readonly ListedStage[], phase: string, teams: number): PhasePlan | null {
  const size = playoffFor(Math.max(0, ...stages.map((stage) => PLAYOFF_WITH[stage] ?? 0)), teams);
  return size === 0 ? null : { name: 'Play-off', kind: 'knockout', from: { phase, places: [1, size] } };
}

/** Only where nobody plays in two groups. */
function groupsOf(rows: readonly Row[], seedOf: (team: Team) => number): Pick<PhasePlan, 'groups'> {
  const groups = [...Map.groupBy(rows, ({ group }) => group)]
    .sort(([a], [b]) => String(a).localeCompare(String(b), 'en', { numeric: true }))
    .map(([, own]) => teamsIn(own).map(seedOf));
  return groups.length > 1 && groups.flat().length === teamsIn(rows).length ? { groups } : {};
}

interface ListedSeries {
  rows: Row[];
  teams: Team[];
  /** Its round, from 1. */
  depth: number;
  isBronze: boolean;
}

function seriesIn(rows: readonly Row[]): ListedSeries[] {
  const [depths, beaten] = [new Map<Team, number>(), new Set<Team>()];
  return [...Map.groupBy(rows, (row) => `${row.stage} ${pairOf(row)}`).values()].map((own) => {
    const teams = teamsIn(own);
    const depth = 1 + Math.max(...teams.map((team) => depths.get(team) ?? 0));
    const isBronze = own[0]?.stage === 'bronze' || teams.every((team) => beaten.has(team));
    for (const team of teams) depths.set(team, depth);
    beaten.add(teams.toSorted((a, b) => winsOf(a, own) - winsOf(b, own))[0] as Team);
    return { rows: own, teams, depth, isBronze };
  });
}

/** With those that it may yet win: a series is listed up to the game that decides it, or could. */
function winsOf(team: Team, rows: readonly Row[]): number {
  return rows.filter((row) => !row.result || row[winnerOf(row.result.score) ?? 'home'] === team).length;
}

function lengthOf(series: readonly ListedSeries[]): (typeof LENGTHS)[number] {
  const wins = Math.max(1, ...series.flatMap(({ teams, rows }) => teams.map((team) => winsOf(team, rows))));
  return LENGTHS.find((length) => length >= 2 * wins - 1) ?? 7;
}

function bracketOf(name: string, rows: readonly Row[]): PhasePlan {
  const all = seriesIn(rows);
  if (rows.some(({ stage }) => stage === 'losers' || stage === 'winners'))
    return { name, kind: 'double-elimination', bestOf: lengthOf(all) };
  const [bronze, series] = [all.filter(({ isBronze }) => isBronze), all.filter(({ isBronze }) => !isBronze)];
  const size = teamsIn(rows).length;
  const deepest = Math.max(1, ...series.map(({ depth }) => depth));
  const lengths = Array.from({ length: Math.ceil(Math.log2(size)) }, (_, round) =>
    lengthOf(series.filter(({ depth }) => depth === Math.min(round + 1, deepest))),
  );
  const hasFinal = series.length === size - 1 && size > 2;
  const bestOf = new Set(lengths).size === 1 ? lengths[0] : lengths;
  return { name, kind: 'knockout', bestOf, bronze: bronze.length === 0 && hasFinal ? 0 : lengthOf(bronze) };
}

/** Seeds under which the standard bracket has these pairings: from the final back, each series takes the seeds that meet in it. */
function seedsOfBracket(rows: readonly Row[]): Team[] {
  const series = seriesIn(rows).filter(({ isBronze }) => !isBronze);
  const earlierOf = (team: Team, later?: ListedSeries): ListedSeries | undefined =>
    series.slice(0, later && series.indexOf(later)).findLast(({ teams }) => teams.includes(team));
  type Branch = { team: Team } | { halves: Branch[] };
  const branchOf = (own: ListedSeries): Branch => ({
    halves: own.teams.map((team) => {
      const earlier = earlierOf(team, own);
      return earlier ? branchOf(earlier) : { team };
    }),
  });
  const sizeOf = (branch: Branch): number =>
    'team' in branch ? 1 : branch.halves.reduce((sum, half) => sum + sizeOf(half), 0);
  let tops = series.filter((own) => own.teams.every((team) => earlierOf(team) === own)).map(branchOf);
  while (tops.length > 1)
    tops = [...Map.groupBy(tops, (_, index) => index >> 1).values()].map((halves) => ({ halves }));
  // The seeds of a branch, best first, go to its halves in a snake; the half that the snake gives more is the larger.
  const seeded = (branch: Branch): Team[] => {
    if ('team' in branch) return [branch.team];
    const [few = [], many = []] = branch.halves.toSorted((a, b) => sizeOf(a) - sizeOf(b)).map(seeded);
    const count = few.length + many.length;
    const [first, second] = count % 4 === 1 ? [many, few] : [few, many];
    return Array.from(
      { length: count },
      (_, seed) => ((seed + 1) % 4 < 2 ? first : second).shift() ?? first.shift() ?? second.shift(),
    ) as Team[];
  };
  return [...new Set([...tops.flatMap(seeded), ...teamsIn(rows)])];
}

/** A list in the order of our own schedule gives its seeding away, and with it the last tie-break. */
function seedingBehind(group: readonly BySide<Team>[], size: number, rounds: number): Team[] | null {
  if (group.length !== (rounds * size * (size - 1)) / 2) return null;
  const seeds = [...Array(size).keys()];
  const schedule = roundRobin(seeds, rounds);
  // A seed is the team that is in all of that seed's games, whoever came to host them.
  const seeded = seeds.flatMap((seed) => {
    const own = schedule.flatMap((game, index) => {
      const [side, listed] = [SIDES.find((one) => game[one] === seed), group[index]];
      return side && listed ? [[listed[side], listed[opponentOf(side)]]] : [];
    });
    return own[0]?.find((team) => own.every((pair) => pair.includes(team))) ?? [];
  });
  return new Set(seeded).size === size ? seeded : null;
}
