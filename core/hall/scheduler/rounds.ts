import { pick, type Random } from '../../random.ts';
import { chainFrom, exchange, fits, gamesIn, type Heat, type Meeting, put, sizeOf, take } from './heat.ts';

/** How many other games one game may push out of their rounds before the search gives up. */
const MOST_EVICTIONS = 200;

/** The games in sets that share no entrant with each other, such as the groups. */
export function poolsOf(games: readonly Meeting[]): Meeting[][] {
  const parents = new Map<number, number>();
  const rootOf = (entrant: number): number => {
    const parent = parents.get(entrant) ?? entrant;
    const root = parent === entrant ? entrant : rootOf(parent);
    parents.set(entrant, root);
    return root;
  };
  for (const { home, away } of games) parents.set(rootOf(away), rootOf(home));
  return [...Map.groupBy(games, ({ home }) => rootOf(home)).values()];
}

/** A pool's own rounds, in order. Where they are more than `wanted` and than it needs, they are packed tighter. */
export function roundsOf(pool: readonly Meeting[], wanted: number, random: Random): Heat[] {
  let rounds: Heat[] = [];
  const inOrder = pool.toSorted((a, b) => a.round - b.round);
  for (const games of Map.groupBy(inOrder, ({ round }) => round).values()) {
    const first = rounds.length;
    for (const game of games) {
      const round = rounds.slice(first).find((heat) => fits(heat, game)) ?? new Map();
      if (round.size === 0) rounds.push(round);
      put(round, game);
    }
  }
  const target = Math.max(wanted, fewestRounds(pool));
  while (rounds.length > target) {
    const fewer = withoutSmallest(rounds, random);
    if (!fewer) break;
    rounds = fewer;
  }
  return rounds;
}

/** Everyone plays one game at a time, and of an odd number somebody always rests. */
function fewestRounds(pool: readonly Meeting[]): number {
  const counts = new Map<number, number>();
  for (const { home, away } of pool)
    for (const entrant of [home, away]) counts.set(entrant, (counts.get(entrant) ?? 0) + 1);
  return Math.max(...counts.values(), Math.ceil(pool.length / Math.floor(counts.size / 2)));
}

function withoutSmallest(rounds: readonly Heat[], random: Random): Heat[] | null {
  const smallest = rounds.reduce((least, round) => (sizeOf(round) <= sizeOf(least) ? round : least));
  const others = rounds.filter((round) => round !== smallest).map((round) => new Map(round));
  return gamesIn(smallest).every((game) => squeezeIn(game, others, random)) ? others : null;
}

function squeezeIn(first: Meeting, rounds: readonly Heat[], random: Random): boolean {
  let game = first;
  for (let evictions = 0; evictions < MOST_EVICTIONS; evictions += 1) {
    const [stays, yields] = random() < 0.5 ? [game.home, game.away] : [game.away, game.home];
    const freeFor = (entrant: number): Heat[] => rounds.filter((round) => !round.has(entrant));
    const round = freeFor(stays).find((heat) => !heat.has(yields)) ?? pick(random, freeFor(stays));
    const other = pick(random, freeFor(yields));
    const chain = chainFrom(yields, round, other);
    if (chain.end !== stays) exchange(chain.games, round, other);
    const evicted = round.get(yields);
    if (evicted) take(round, evicted);
    put(round, game);
    if (!evicted) return true;
    game = evicted;
  }
  return false;
}
