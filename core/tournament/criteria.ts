import type { Outcome, Rules } from './rules.ts';
import { type GroupRecord, tallyOf } from './tally.ts';
import type { Entrant } from './tournament.ts';

const ANY = Number.POSITIVE_INFINITY;

/** The least and the most. */
export type Bounds = readonly [number, number];

/** A game as one of its teams will see it: how it ends is given, and its margin perhaps. */
export interface Prospect {
  opponent: Entrant;
  outcome: Outcome;
  margin: Bounds;
}

/** Only overtime and a draw fix the margin. A win in regulation may be by any number of goals. */
export const MARGINS: Record<Outcome, Bounds> = {
  win: [1, ANY],
  overtimeWin: [1, 1],
  draw: [0, 0],
  overtimeLoss: [-1, -1],
  loss: [-ANY, -1],
};

interface Criterion {
  better: 'higher' | 'lower';
  /** Over all games, or over those against `opponents`. */
  value(record: GroupRecord, entrant: Entrant, opponents?: ReadonlySet<Entrant>): number;
  /** What one more game can add to it. Null where other teams' games move it too. */
  gain: ((game: Prospect, rules: Rules) => Bounds) | null;
}

const exactly = (value: number): Bounds => [value, value];

type Quantity = 'points' | 'goalDifference' | 'goalsFor' | 'wins' | 'buchholz' | 'played' | 'order' | 'seed';

export const CRITERIA: Record<Quantity, Criterion> = {
  points: {
    better: 'higher',
    value: (...of) => tallyOf(...of).points,
    gain: ({ outcome }, rules) => exactly(rules.points[outcome]),
  },
  goalDifference: { better: 'higher', value: (...of) => tallyOf(...of).goalDifference, gain: ({ margin }) => margin },
  goalsFor: {
    better: 'higher',
    value: (...of) => tallyOf(...of).goalsFor,
    gain: ({ margin }) => [Math.max(0, margin[0]), ANY],
  },
  wins: {
    better: 'higher',
    value: (...of) => tallyOf(...of).wins + tallyOf(...of).overtimeWins,
    gain: ({ margin }) => exactly(Number(margin[0] > 0)),
  },
  buchholz: { better: 'higher', value: buchholzOf, gain: null },
  played: { better: 'lower', value: (...of) => tallyOf(...of).played, gain: () => exactly(1) },
  order: {
    better: 'lower',
    value: ({ order }, { seed }) => order.indexOf(seed) + 1 || order.length + 1,
    gain: () => exactly(0),
  },
  seed: { better: 'lower', value: (record, entrant) => record.seedOf(entrant), gain: () => exactly(0) },
};

/** One number by which level teams are compared. */
export type Measure =
  | { over: 'all'; quantity: Quantity }
  /** Only the games among the level teams count, or those against one outsider. */
  | { over: 'among' | 'closestOutsider' | 'nextOutsider'; quantity: 'points' | 'goalDifference' | 'goalsFor' };

const measures = (over: Measure['over'], ...quantities: Quantity[]): Measure[] =>
  quantities.map((quantity) => ({ quantity, over }) as Measure);

/** What an organiser chooses from. */
const STEPS = {
  pointsAmong: measures('among', 'points'),
  goalDifferenceAmong: measures('among', 'goalDifference'),
  goalsAmong: measures('among', 'goalsFor'),
  versusClosestOutsider: measures('closestOutsider', 'points', 'goalDifference', 'goalsFor'),
  versusNextOutsider: measures('nextOutsider', 'points', 'goalDifference', 'goalsFor'),
  goalDifference: measures('all', 'goalDifference'),
  goals: measures('all', 'goalsFor'),
  wins: measures('all', 'wins'),
  buchholz: measures('all', 'buchholz'),
  order: measures('all', 'order'),
};
export type TieBreakStep = keyof typeof STEPS;
export const TIE_BREAK_STEPS = Object.keys(STEPS) as [TieBreakStep, ...TieBreakStep[]];

/** The measures for level teams, in order. The last, seeding, leaves none level. */
export function measuresOf({ rules, isSwiss }: GroupRecord, haveMet: boolean): Measure[] {
  const first: TieBreakStep[] = isSwiss && !rules.tieBreaks.includes('buchholz') ? ['buchholz'] : [];
  const chosen = [...first, ...rules.tieBreaks].flatMap((step) => STEPS[step]);
  const last = measures('all', 'order', 'seed');
  // Most pairs of a Swiss never meet, so their own games count only where all have.
  if (isSwiss && !haveMet)
    return [...chosen.filter(({ over }) => over === 'all'), ...STEPS.goalDifference, ...STEPS.goals, ...last];
  const firstMutual = chosen.findIndex(({ over }) => over !== 'all');
  if (haveMet || rules.book !== 'iihf' || firstMutual < 0) return [...chosen, ...last];
  return [...chosen.slice(0, firstMutual), ...measures('all', 'played', 'goalDifference', 'goalsFor'), ...last];
}

export function looksOutside({ over }: Measure): boolean {
  return over === 'closestOutsider' || over === 'nextOutsider';
}

/** The points of everyone that it has played, once for each game. */
export function buchholzOf(record: GroupRecord, entrant: Entrant): number {
  return (record.games.get(entrant) ?? []).reduce((sum, { opponent }) => sum + tallyOf(record, opponent).points, 0);
}
