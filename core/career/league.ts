import type { Level } from '../match/setup.ts';

/** From the top. */
export const DIVISIONS = [1, 2, 3] as const;
export type Division = (typeof DIVISIONS)[number];
export type ByDivision<Value> = Record<Division, Value>;

export const TOP_DIVISION = 1;
export const LOWEST_DIVISION = 3;
export const CLUBS_PER_DIVISION = 6;
export const ROUNDS = CLUBS_PER_DIVISION - 1;

/** The match length that a new career offers. With goal replays, five matches of five minutes pass half an hour. */
export const CAREER_MINUTES = 4;

/** A club plays at the level of the division that it is in, wherever it came from. */
export const DIVISION_LEVELS: ByDivision<Level> = { 1: 'hard', 2: 'medium', 3: 'easy' };

export type Fate = 'champion' | 'promoted' | 'stayed' | 'relegated';

export function byDivision<Value>(valueOfDivision: (division: Division) => Value): ByDivision<Value> {
  return { 1: valueOfDivision(1), 2: valueOfDivision(2), 3: valueOfDivision(3) };
}

export function fateOf(division: Division, rank: number): Fate {
  if (rank === 1) return division === TOP_DIVISION ? 'champion' : 'promoted';
  return rank === CLUBS_PER_DIVISION && division !== LOWEST_DIVISION ? 'relegated' : 'stayed';
}

export function divisionAfter(division: Division, rank: number): Division {
  const steps = { champion: 0, promoted: -1, stayed: 0, relegated: 1 };
  return (division + steps[fateOf(division, rank)]) as Division;
}

/** Next season's divisions from the final tables. Each comes in the order of seeding: from above first, from below last. */
export function nextDivisions<Club>(tables: ByDivision<readonly Club[]>): ByDivision<Club[]> {
  return byDivision((next) =>
    DIVISIONS.flatMap((division) => tables[division].filter((_, place) => divisionAfter(division, place + 1) === next)),
  );
}
