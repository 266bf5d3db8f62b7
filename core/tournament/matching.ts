import blossom from 'edmonds-blossom-fixed';

/** Two items, by their numbers from 0, that can be paired, and what that is worth: a whole number. */
export type Edge = [one: number, other: number, weight: number];

/** As many pairs as there can be, and of those the heaviest. Each has its lower number first. */
export function bestPairs(edges: readonly Edge[]): [number, number][] {
  return blossom(edges, true).flatMap((mate, index): [number, number][] => (mate > index ? [[index, mate]] : []));
}
