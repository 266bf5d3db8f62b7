import { randomInt } from 'node:crypto';

const MAX_SEED = 2 ** 31 - 1;

/** For a game that nobody asked to be able to repeat. */
export function freshSeed(): number {
  return randomInt(MAX_SEED);
}
