import type { Phase } from '../plan/plan.ts';
import type { Stage } from '../stage.ts';
import { type Entrant, pairKey } from '../tournament.ts';
import {
  type Berth,
  BYE,
  entrantsIn,
  isBye,
  type PhaseFacts,
  type PhasePlay,
  type Position,
  type Series,
} from './phase.ts';
import { playSeries, type SeriesPlay } from './series.ts';

const NOT_PLAYED: SeriesPlay = { games: [], wins: { home: 0, away: 0 }, over: false, winner: null, loser: null };

/** Those who go out together. They stand in the order that they came in with, unless they share a place. */
export interface Tier {
  berths: Berth[];
  shared?: boolean;
  /** They left a medal game unplayed. */
  unranked?: boolean;
}

export interface Bracket {
  /** Pairs these berths off, the first with the second and so on. Rounds are played in the order of the calls. */
  round(stage: Stage, column: number, bestOf: number, berths: readonly Berth[]): Series[];
  /** `tiers` run from the champion down. */
  finish(tiers: readonly Tier[]): PhasePlay;
}

/** What a knockout and a double elimination are both built with. */
export function bracketFor(facts: PhaseFacts): Bracket {
  const places = Map.groupBy(facts.bookings, ({ stage, series }) => `${stage} ${series}`);
  const played = Map.groupBy(facts.bookings, ({ stage, home, away, result }) =>
    home && away && result ? `${stage} ${pairKey({ home, away })}` : '',
  );
  const rounds: Series[][] = [];

  const seriesOf = (
    heading: Pick<Series, 'stage' | 'number' | 'column' | 'bestOf'>,
    one: Berth,
    other: Berth,
  ): Series => {
    const isTurned = isBye(one) || (one.rank !== null && other.rank !== null && other.rank < one.rank);
    const [home, away] = isTurned ? [other, one] : [one, other];
    const series = { ...heading, home, away, bye: isBye(away), ...NOT_PLAYED };
    if (series.bye) return { ...series, over: true, winner: home.entrant };
    if (!home.entrant || !away.entrant) return series;
    const pair = { home: home.entrant, away: away.entrant };
    const stored = {
      places: places.get(`${heading.stage} ${heading.number - 1}`) ?? [],
      played: played.get(`${heading.stage} ${pairKey(pair)}`) ?? [],
    };
    return { ...series, ...playSeries(facts, heading, pair, stored) };
  };

  return {
    round: (stage, column, bestOf, berths) => {
      const before = rounds.flat().filter((series) => series.stage === stage).length;
      const round = Array.from({ length: berths.length / 2 }, (_, index) =>
        seriesOf(
          { stage, column, bestOf, number: before + index + 1 },
          berths[2 * index] ?? BYE,
          berths[2 * index + 1] ?? BYE,
        ),
      );
      rounds.push(round);
      return round;
    },
    finish: (tiers) => ({
      groups: [],
      bracket: rounds.flat(),
      swiss: null,
      fixtures: rounds.flatMap((round) => round.flatMap(({ games }) => games).sort((a, b) => a.round - b.round)),
      order: orderOf(facts, tiers),
      toCome: gamesAhead(rounds.flat()),
    }),
  };
}

/** Past a bye, the berth goes on as it is. */
export function winnerBerth(series: Series): Berth {
  return series.bye ? series.home : berthAfter(series, 'winner');
}

export function loserBerth(series: Series): Berth {
  return series.bye ? BYE : berthAfter(series, 'loser');
}

/** The two places that a medal game decides. */
export function medalTiers(series: Series): Tier[] {
  if (series.bye || !series.over || series.winner)
    return [{ berths: [winnerBerth(series)] }, { berths: [loserBerth(series)] }];
  return [{ berths: [series.home, series.away], shared: true, unranked: true }];
}

/** `depth` is 0 for the final, 1 for the round before it, and so on. */
export function bestOfAt({ bestOf = 1 }: Phase, depth: number): number {
  return typeof bestOf === 'number' ? bestOf : (bestOf[Math.max(0, bestOf.length - 1 - depth)] ?? 1);
}

export function byRank(berths: readonly Berth[]): Berth[] {
  const rankOf = ({ rank }: Berth): number => rank ?? Number.MAX_SAFE_INTEGER;
  return berths.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function berthAfter(series: Series, from: 'winner' | 'loser'): Berth {
  const { stage, number, home, away } = series;
  const entrant = series[from];
  return { origin: { from, stage, number }, entrant, rank: entrant && (entrant === home.entrant ? home : away).rank };
}

/** Places that are still played for go, as things stand, to those who are left, by seed. */
function orderOf({ berths, leaving }: PhaseFacts, tiers: readonly Tier[]): Position[] {
  const placed = new Set(tiers.flatMap((tier) => entrantsIn(tier.berths)));
  const alive = entrantsIn(berths).filter((entrant) => !placed.has(entrant));
  const lines = tiers.flatMap((tier) => {
    const own = byRank(tier.berths.filter((berth) => !isBye(berth)));
    const settled = own.every(({ entrant }) => entrant);
    return own.map((berth) => ({ tier, settled, entrant: berth.entrant ?? alive.shift() ?? null }));
  });
  const isAtFoot = ({ entrant }: { entrant: Entrant | null }): boolean => {
    const withdrawal = entrant && leaving(entrant);
    return !!withdrawal && (withdrawal.beforeStart || withdrawal.games === 'annulled');
  };
  return [...lines.filter((line) => !isAtFoot(line)), ...lines.filter(isAtFoot)].map((line, index, all) => ({
    group: null,
    place: index + 1,
    entrant: line.entrant,
    settled: line.settled,
    shared: !!line.tier.shared && !isAtFoot(line) && (all[index - 1]?.tier ?? line.tier) === line.tier,
    unranked: !!line.tier.unranked || isAtFoot(line),
  }));
}

function gamesAhead(bracket: readonly Series[]): PhasePlay['toCome'] {
  const toCome = { least: 0, most: 0 };
  for (const { over, stage, bestOf, games } of bracket) {
    if (over) continue;
    if (games.length === 0 && stage !== 'replay') toCome.least += Math.ceil(bestOf / 2);
    toCome.most += bestOf - games.length;
  }
  return toCome;
}
