import type { Rules, TieBreakStep } from './rules.ts';

/** One number by which level teams are compared. */
export type Measure =
  | {
      /** Whose games count: those among the level teams, those against one outsider, or all. */
      over: 'among' | 'closestOutsider' | 'nextOutsider' | 'all';
      figure: 'points' | 'goalDifference' | 'goalsFor';
    }
  | { over: 'all'; figure: 'played' };

const RESULTS = ['points', 'goalDifference', 'goalsFor'] as const;

const MEASURES: Record<TieBreakStep, Measure[]> = {
  pointsAmong: [{ over: 'among', figure: 'points' }],
  goalDifferenceAmong: [{ over: 'among', figure: 'goalDifference' }],
  goalsAmong: [{ over: 'among', figure: 'goalsFor' }],
  versusClosestOutsider: RESULTS.map((figure) => ({ over: 'closestOutsider', figure })),
  versusNextOutsider: RESULTS.map((figure) => ({ over: 'nextOutsider', figure })),
  goalDifference: [{ over: 'all', figure: 'goalDifference' }],
  goals: [{ over: 'all', figure: 'goalsFor' }],
};

const UNTIL_THEY_HAVE_MET: Measure[] = [
  { over: 'all', figure: 'played' },
  ...MEASURES.goalDifference,
  ...MEASURES.goals,
];

/** The measures for a sub-group, in order. Seeding follows the last. */
export function measuresOf(rules: Rules, haveMet: boolean): Measure[] {
  const measures = rules.tieBreaks.flatMap((step) => MEASURES[step]);
  const firstMutual = measures.findIndex((measure) => measure.over !== 'all');
  if (haveMet || rules.book !== 'iihf' || firstMutual < 0) return measures;
  return [...measures.slice(0, firstMutual), ...UNTIL_THEY_HAVE_MET];
}

/** The IIHF's procedure starts over, with their own games, as soon as only two of a sub-group are still level. */
export function startsOver(rules: Rules, haveMet: boolean, stillLevel: number, subGroup: number): boolean {
  return rules.book === 'iihf' && haveMet && stillLevel === 2 && subGroup > 2;
}

export function looksOutside(measure: Measure): boolean {
  return measure.over === 'closestOutsider' || measure.over === 'nextOutsider';
}
