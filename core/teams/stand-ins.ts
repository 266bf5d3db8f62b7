import { EQUAL_RATINGS } from '../match/setup.ts';
import { PLACE_POSITIONS } from './squad.ts';
import type { PlayerFields } from './team.ts';

/** One for each place in a squad. */
export const STAND_INS: readonly PlayerFields[] = PLACE_POSITIONS.map((position, place) => ({
  name: `Stand-in ${place + 1}`,
  number: place + 1,
  position,
  ratings: EQUAL_RATINGS,
}));

export function standInNumber(name: string): number | null {
  return STAND_INS.find((standIn) => standIn.name === name)?.number ?? null;
}
