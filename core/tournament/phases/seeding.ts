import { bestPairs, type Edge } from '../matching.ts';
import { type Berth, BYE, type PhaseFacts } from './phase.ts';

/** The standard bracket from the top down, with byes for the best seeds: 1, 8, 4, 5, 2, 7, 3, 6. */
export function inBracketOrder(seeded: readonly Berth[]): Berth[] {
  return linesFor(seeded.length).map((seed) => seeded[seed] ?? BYE);
}

/** A bracket's first round. Places from several groups are crossed, so that group-mates meet as late as they can. */
export function firstRound({ berths, source }: PhaseFacts): Berth[] {
  if (!berths.every((berth) => groupOf(berth))) return inBracketOrder(berths);
  const lines = linesFor(berths.length);
  const byes = lines.length - berths.length;
  const names = source?.groups.map(({ name }) => name) ?? [];
  const seeded: Berth[] = [];
  for (const tier of Map.groupBy(berths, ({ origin }) => origin.from === 'place' && origin.number).values()) {
    // Where only some of a place get a bye, the better records do. Otherwise the bracket is known before the games.
    const split = byes - seeded.length;
    const parts =
      split > 0 && split < tier.length
        ? [tier.slice(0, split), tier.slice(split)]
        : [tier.toSorted((a, b) => names.indexOf(groupOf(a)) - names.indexOf(groupOf(b)))];
    for (const part of parts) seeded.push(...keptApart(part, seeded, lines));
  }
  return inBracketOrder(seeded);
}

/** The seed, from 0, on each line. */
function linesFor(entrants: number): number[] {
  let lines = [0, 1];
  while (lines.length < entrants) {
    const last = 2 * lines.length - 1;
    lines = lines.flatMap((seed) => [seed, last - seed]);
  }
  return lines;
}

/** Gives these berths the next seeds, each as far from its group-mates as can be. */
function keptApart(berths: readonly Berth[], seeded: readonly Berth[], lines: readonly number[]): Berth[] {
  const size = berths.length;
  const mates = Map.groupBy(seeded.keys(), (seed) => groupOf(seeded[seed] ?? BYE));
  const rounds = Math.log2(lines.length);
  const roundOfMeeting = (one: number, other: number): number =>
    32 - Math.clz32(lines.indexOf(one) ^ lines.indexOf(other));
  const edges = berths.flatMap((berth, index) => {
    const own = mates.get(groupOf(berth)) ?? [];
    // All else being equal, A's winner meets B's runner-up, and C's meets D's.
    const usual = own.length % 2 === 0 ? index : size - 1 - (index ^ 1);
    return berths.map((_, offset): Edge => {
      const nearness = own.reduce((sum, mate) => sum + 8 ** (rounds - roundOfMeeting(mate, seeded.length + offset)), 0);
      return [index, size + offset, -nearness * (size + 1) - Number(offset !== usual)];
    });
  });
  return bestPairs(edges)
    .sort((a, b) => a[1] - b[1])
    .flatMap(([index]) => berths[index] ?? []);
}

function groupOf({ origin }: Berth): string | null {
  return origin.from === 'place' ? origin.group : null;
}
