import type { CombinationName } from './book.ts';

export interface CombinationCount {
  combination: CombinationName;
  goals: number;
}

/** One goal may be luck. */
const SIGNATURE_GOALS = 2;

/** The commonest first. */
export function countsOf(goals: readonly { combination: CombinationName | null }[]): CombinationCount[] {
  const names = goals.flatMap(({ combination }) => combination ?? []);
  return [...Map.groupBy(names, (name) => name)]
    .map(([combination, { length }]) => ({ combination, goals: length }))
    .sort((a, b) => b.goals - a.goals);
}

export function signatureOf([commonest]: readonly CombinationCount[]): CombinationName | null {
  return commonest && commonest.goals >= SIGNATURE_GOALS ? commonest.combination : null;
}
