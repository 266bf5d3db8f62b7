import { signed } from './explanation.ts';
import { allowsDraws, type Rules } from './rules.ts';
import type { Tally } from './tally.ts';

export type TallyColumn = Exclude<keyof Tally, 'entrant' | 'byes' | 'goalsFor' | 'goalsAgainst'> | 'goals';

export function columnsFor(rules: Rules): TallyColumn[] {
  const between: TallyColumn[] = allowsDraws(rules) ? ['draws'] : ['overtimeWins', 'overtimeLosses'];
  return ['played', 'wins', ...between, 'losses', 'goals', 'goalDifference', 'points'];
}

export function numbersOf(tally: Tally): Record<TallyColumn, string | number> {
  return { ...tally, goals: `${tally.goalsFor}–${tally.goalsAgainst}`, goalDifference: signed(tally.goalDifference) };
}
