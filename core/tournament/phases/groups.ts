import type { BySide } from '../../match/sides.ts';
import { groupCountOf, groupName, isList, type Phase, snake } from '../plan/plan.ts';
import { fitIntoRounds, lastRoundOf, type Pairing, scheduleOf, withHosts } from '../schedule.ts';
import { type Booking, type Entrant, type Fixture, isOpen, isPlayed, pairKey } from '../tournament.ts';
import { type Berth, entrantsIn, newFixture, type PhaseFacts, type PhasePlay } from './phase.ts';
import { afterWithdrawals, orderAcross, tableOf } from './table.ts';

type Game = Booking & Pairing<Entrant>;

/** Round robins, side by side. */
export function groups(facts: PhaseFacts): PhasePlay {
  const { plan, berths, drawn } = facts;
  const dealt = deal(plan, berths);
  const groupOf = new Map(dealt.flatMap((own, group) => entrantsIn(own).map((entrant) => [entrant, group])));
  const byGroup = <Pair extends Booking>(games: readonly Pair[]): Map<number | undefined, (Pair & Game)[]> =>
    Map.groupBy(
      games.filter((game): game is Pair & Game => !!game.home && !!game.away),
      ({ home, away }) => (groupOf.get(home) === groupOf.get(away) ? groupOf.get(home) : undefined),
    );
  const booked = byGroup(facts.bookings);
  const earlier = plan.carry && drawn ? (facts.source?.groups ?? []) : [];
  const carried = byGroup(earlier.flatMap(({ fixtures }) => fixtures.filter(isPlayed)));
  const tables = dealt.map((own, index) => {
    const name = dealt.length > 1 ? groupName(index) : null;
    const brought = carried.get(index) ?? [];
    const games = gamesOf(plan, entrantsIn(own), booked.get(index) ?? [], brought).map((game) =>
      afterWithdrawals(facts, newFixture(facts, game, name)),
    );
    return { games, table: tableOf(facts, { name, berths: own, games, carried: brought }) };
  });
  const fixtures = tables.flatMap(({ games }) => games).sort((a, b) => a.round - b.round);
  const awaitsGames = isList(plan) && !plan.closed && fixtures.length === 0;
  const own = tables.map(({ table }) => table);
  return {
    groups: own,
    bracket: [],
    swiss: null,
    fixtures,
    order: orderAcross(facts, own, !fixtures.some(isOpen) && !awaitsGames),
    toCome: drawn ? { least: 0, most: 0 } : gamesAhead(facts, dealt),
  };
}

/** Whoever is on no list joins the smallest group. */
function deal(plan: Phase, berths: readonly Berth[]): Berth[][] {
  if (!Array.isArray(plan.groups)) return snake(berths, groupCountOf(plan));
  const listed = new Map(plan.groups.flatMap((seeds, group) => seeds.map((seed) => [seed, group])));
  const listOf = ({ entrant, origin }: Berth): number | undefined =>
    listed.get(entrant?.seed ?? (origin.from === 'seed' ? origin.number : 0));
  const dealt = plan.groups.map((_, group) => berths.filter((berth) => listOf(berth) === group));
  for (const berth of berths.filter((other) => listOf(other) === undefined))
    dealt.reduce((smallest, group) => (group.length < smallest.length ? group : smallest)).push(berth);
  return dealt;
}

/**
 * The stored games, and those that the group still lacks. New games take the free rounds where there are any; otherwise
 * the unplayed games are dealt into rounds afresh.
 */
function gamesOf(
  plan: Phase,
  entrants: readonly Entrant[],
  booked: readonly Game[],
  carried: readonly Fixture[],
): (Pairing<Entrant> & Partial<Booking>)[] {
  const meetings = plan.rounds ?? 1;
  const before = Map.groupBy(carried, pairKey);
  const met = (home: Entrant, away: Entrant): number => before.get(pairKey({ home, away }))?.length ?? 0;
  const stored = Map.groupBy(booked, pairKey);
  for (const [key, { length }] of before) {
    const playedFirst = stored.get(key)?.sort((a, b) => Number(!a.result) - Number(!b.result));
    playedFirst?.splice(Math.max(0, meetings - length));
  }
  const kept = before.size > 0 ? booked.filter((game) => stored.get(pairKey(game))?.includes(game)) : [...booked];
  const missing: BySide<Entrant>[] = [];
  for (const [index, home] of entrants.entries())
    for (const away of entrants.slice(index + 1)) {
      const had = met(home, away) + (stored.get(pairKey({ home, away }))?.length ?? 0);
      for (let meeting = had; meeting < meetings; meeting++) missing.push({ home, away });
    }
  if (missing.length === 0) return kept;
  if (kept.length === 0) return scheduleOf(entrants, meetings, met);

  const added = withHosts(missing, kept);
  const inFreeRounds = fitIntoRounds(added, kept, 1);
  if (lastRoundOf(inFreeRounds) <= lastRoundOf(kept)) return [...kept, ...inFreeRounds];
  const [played, open] = [kept.filter(({ result }) => result), kept.filter(({ result }) => !result)];
  if (played.length === 0) return scheduleOf(entrants, meetings, met);
  return [...played, ...fitIntoRounds([...open, ...added], played, open[0]?.round ?? lastRoundOf(kept) + 1)];
}

/** Before the draw, only berths that name their group say which games will be carried. */
function gamesAhead({ plan, source }: PhaseFacts, dealt: readonly Berth[][]): PhasePlay['toCome'] {
  const meetings = plan.rounds ?? 1;
  const pairs = (size: number): number => (size * (size - 1)) / 2;
  const total = dealt.reduce((sum, { length }) => sum + pairs(length) * meetings, 0);
  if (!plan.carry || !source) return { least: total, most: total };
  const isKnown = source.groups.length === 1 || dealt.flat().every(({ origin }) => origin.from === 'place');
  const [first, last] = plan.from?.places ?? [1, null];
  const fromOneGroup = (last ?? Math.max(...source.groups.map(({ berths }) => berths.length))) - first + 1;
  const mates = (berths: readonly Berth[]): Berth[][] => [
    ...Map.groupBy(berths, ({ origin }, index) =>
      isKnown ? origin.from === 'place' && origin.group : Math.floor(index / fromOneGroup),
    ).values(),
  ];
  const together = dealt.flatMap(mates).reduce((sum, { length }) => sum + pairs(length), 0);
  const least = total - together * (source.swiss ? meetings : Math.min(meetings, source.plan.rounds ?? 1));
  return { least, most: isKnown && !source.swiss ? least : total };
}
