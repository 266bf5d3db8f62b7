import type { BySide } from '../../match/sides.ts';
import { bestPairs, type Edge } from '../matching.ts';
import { withHosts } from '../schedule.ts';
import type { Tally } from '../tally.ts';
import { type Entrant, pairKey } from '../tournament.ts';

type Row = Pick<Tally, 'entrant' | 'points' | 'byes'>;

interface Round {
  /** The leaders' game first. */
  pairs: BySide<Entrant>[];
  bye: Entrant | null;
}

/** `rows` are those who play on, best first. The bye goes to the lowest with the fewest, unless that forces a rematch. */
export function pairRound(rows: readonly Row[], earlier: readonly BySide<Entrant>[]): Round {
  const meetings = Map.groupBy(earlier, pairKey);
  const timesMet = (pair: BySide<Entrant>): number => meetings.get(pairKey(pair))?.length ?? 0;
  const fewest = Math.min(...rows.map(({ byes }) => byes));
  const candidates = rows.length % 2 === 0 ? [null] : rows.filter(({ byes }) => byes === fewest).reverse();
  let best = { pairs: [] as Round['pairs'], bye: null as Round['bye'], rematches: Number.POSITIVE_INFINITY };
  for (const resting of candidates) {
    const pairs = likeWithLike(
      rows.filter((row) => row !== resting),
      timesMet,
    );
    const rematches = pairs.reduce((sum, pair) => sum + timesMet(pair), 0);
    if (rematches < best.rematches) best = { pairs, bye: resting?.entrant ?? null, rematches };
    if (rematches === 0) break;
  }
  return { pairs: withHosts(best.pairs, earlier), bye: best.bye };
}

/** First no rematch, then the closest scores, then each score's upper half against its lower half. */
function likeWithLike(rows: readonly Row[], timesMet: (pair: BySide<Entrant>) => number): BySide<Entrant>[] {
  const levels = Map.groupBy(rows, ({ points }) => points);
  const spread = Math.max(0, ...levels.keys()) - Math.min(...levels.keys());
  // Each cost outweighs all that the lesser ones can add up to.
  const perPoint = rows.length ** 3;
  const perRematch = perPoint * rows.length * (spread ** 2 + 1);
  const edges = rows.flatMap((upper, one) =>
    rows.slice(one + 1).map((lower, gap): Edge => {
      const ideal = upper.points === lower.points ? Math.floor((levels.get(upper.points)?.length ?? 0) / 2) : 1;
      const cost =
        timesMet({ home: upper.entrant, away: lower.entrant }) * perRematch +
        (upper.points - lower.points) ** 2 * perPoint +
        (gap + 1 - ideal) ** 2;
      return [one, one + gap + 1, perRematch - cost];
    }),
  );
  return bestPairs(edges).flatMap(([one, other]) => {
    const [home, away] = [rows[one]?.entrant, rows[other]?.entrant];
    return home && away ? [{ home, away }] : [];
  });
}
