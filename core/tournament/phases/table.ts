import { SIDES } from '../../match/sides.ts';
import { recordOf } from '../group-record.ts';
import { forfeitBy } from '../result.ts';
import { type Standing, standingsOf } from '../standings.ts';
import type { Entrant, Fixture } from '../tournament.ts';
import { entrantsIn, type Group, type PhaseFacts, type PhasePlay, type Position } from './phase.ts';

type RankedGroup = PhasePlay['groups'][number];

interface Contents extends Pick<Group, 'name' | 'berths'> {
  games: readonly Fixture[];
  carried?: readonly Fixture[];
  byes?: readonly Entrant[];
}

/** The table of one group, or of a Swiss. */
export function tableOf(facts: PhaseFacts, { name, berths, games, carried = [], byes = [] }: Contents): RankedGroup {
  const isStruckOut = (entrant: Entrant): boolean =>
    neverCame(facts, entrant) || facts.leaving(entrant)?.games === 'annulled';
  const fixtures = [...carried.filter(({ home, away }) => !isStruckOut(home) && !isStruckOut(away)), ...games];
  const seeds = new Map(berths.map(({ entrant, rank }) => [entrant, rank]));
  const record = recordOf(facts.rules, fixtures, {
    isRanked: (entrant) => {
      const withdrawal = facts.leaving(entrant);
      return !withdrawal || (withdrawal.games === 'kept' && !withdrawal.beforeStart);
    },
    seedOf: (entrant) => seeds.get(entrant) ?? entrant.seed,
    order: facts.plan.order ?? [],
    isSwiss: facts.plan.kind === 'swiss',
    byes,
  });
  const entrants = entrantsIn(berths).filter((entrant) => !neverCame(facts, entrant));
  return { name, berths, fixtures, record, standings: standingsOf(record, entrants) };
}

export function afterWithdrawals({ leaving, rules }: PhaseFacts, fixture: Fixture): Fixture {
  if (!fixture.home.withdrawal && !fixture.away.withdrawal) return fixture;
  // Who forfeits the rest of a later phase also forfeits what a latecomer or a correction opens in this one.
  const kinds = SIDES.map((side) => fixture[side]).map((entrant) =>
    leaving(entrant) || entrant.withdrawal?.games === 'forfeited' ? entrant.withdrawal?.games : undefined,
  );
  const [leaver, secondLeaver] = SIDES.filter((_, index) => kinds[index]);
  if (!leaver || (fixture.result && !kinds.includes('annulled'))) return fixture;
  if (secondLeaver || !kinds.includes('forfeited')) return { ...fixture, result: null, annulled: true };
  return { ...fixture, result: forfeitBy(leaver, rules) };
}

/** By place in the group, points, goal difference, goals and seed; per game where the groups differ in size. */
export function orderAcross(facts: PhaseFacts, tables: readonly RankedGroup[], settled: boolean): Position[] {
  const flags = { settled: facts.drawn && settled, shared: false };
  if (!facts.drawn)
    return tables
      .flatMap(({ name, berths }) => berths.map((_, index) => ({ group: name, place: index + 1 })))
      .sort((a, b) => a.place - b.place)
      .map((line) => ({ ...line, ...flags, entrant: null, unranked: false }));
  const perGame = comparesPerGame(tables);
  const lines = tables.flatMap(({ name, standings, record }) =>
    standings.map((row) => ({ name, row, key: [...quantitiesAcross(row, perGame), -record.seedOf(row.entrant)] })),
  );
  lines.sort(
    (a, b) =>
      Number(a.row.unranked) - Number(b.row.unranked) ||
      a.row.rank - b.row.rank ||
      (b.key.map((value, index) => value - (a.key[index] ?? 0)).find((lead) => lead !== 0) ?? 0),
  );
  const absent = tables.flatMap(({ name, berths, standings }) =>
    entrantsIn(berths)
      .filter((entrant) => neverCame(facts, entrant))
      .map((entrant, index) => ({ name, row: { entrant, rank: standings.length + index + 1, unranked: true } })),
  );
  return [...lines, ...absent].map(({ name, row: { entrant, rank, unranked } }) => ({
    ...flags,
    group: name,
    place: rank,
    entrant,
    unranked,
  }));
}

/** An entrant whose games are annulled no longer adds to its group's size. */
function comparesPerGame(tables: readonly RankedGroup[]): boolean {
  const sizes = tables.map(({ standings }) => standings.filter((row) => !row.unranked || row.played > 0).length);
  return new Set(sizes).size > 1;
}

function quantitiesAcross({ points, goalDifference, goalsFor, played }: Standing, perGame: boolean): number[] {
  return [points, goalDifference, goalsFor].map((quantity) => (perGame ? quantity / (played || 1) : quantity));
}

/** It left between phases, so this one's table is as if it had not been drawn into it. */
function neverCame({ leaving, source }: PhaseFacts, entrant: Entrant): boolean {
  const withdrawal = leaving(entrant);
  return !!source && !!withdrawal?.beforeStart && withdrawal.games !== 'forfeited';
}
