import { z } from 'zod';
import { DEFAULT_MINUTES, MAX_MINUTES, MIN_MINUTES } from '../match/setup.ts';
import { Refusal } from '../refusal.ts';
import { TIE_BREAK_STEPS } from './criteria.ts';

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 256;
export const MAX_POINTS = 20;
export const MAX_GOALS = 99;
export const RULE_BOOKS = ['iihf', 'table-hockey'] as const;
export type RuleBook = (typeof RULE_BOOKS)[number];

/** How a game ended for one of its teams. */
export type Outcome = 'win' | 'overtimeWin' | 'draw' | 'overtimeLoss' | 'loss';

const worth = z.int().min(0).max(MAX_POINTS);

export const rulesSchema = z.object({
  /** Says whether group games go to overtime or may be drawn, and whether ties follow the IIHF's procedure. */
  book: z.enum(RULE_BOOKS),
  points: z.strictObject({ win: worth, overtimeWin: worth, draw: worth, overtimeLoss: worth, loss: worth }),
  /** The organiser's order, if it is not among them, and then seeding follow the last. */
  tieBreaks: z.array(z.enum(TIE_BREAK_STEPS)).max(TIE_BREAK_STEPS.length),
  /** A forfeit is won by so many goals to none. */
  forfeit: z.int().min(1).max(MAX_GOALS),
  minutes: z.int().min(MIN_MINUTES).max(MAX_MINUTES),
});
export type Rules = z.infer<typeof rulesSchema>;

/** A book by its name, or what differs from one. */
export const ruleChangesSchema = z.union([
  z.enum(RULE_BOOKS),
  z.strictObject({ ...rulesSchema.shape, points: rulesSchema.shape.points.partial() }).partial(),
]);
export type RuleChanges = z.infer<typeof ruleChangesSchema>;

const AMONG_LEVEL_TEAMS = ['pointsAmong', 'goalDifferenceAmong', 'goalsAmong'] as const;

export const BOOKS: Record<RuleBook, Pick<Rules, 'book' | 'points' | 'tieBreaks'>> = {
  iihf: {
    book: 'iihf',
    points: { win: 3, overtimeWin: 2, draw: 0, overtimeLoss: 1, loss: 0 },
    tieBreaks: [...AMONG_LEVEL_TEAMS, 'versusClosestOutsider', 'versusNextOutsider'],
  },
  'table-hockey': {
    book: 'table-hockey',
    points: { win: 2, overtimeWin: 0, draw: 1, overtimeLoss: 0, loss: 0 },
    tieBreaks: [...AMONG_LEVEL_TEAMS, 'goalDifference', 'goals'],
  },
};

const DEFAULT_RULES: Rules = { ...BOOKS.iihf, forfeit: 5, minutes: DEFAULT_MINUTES };

/** Naming a book starts from its points and tie-breaks. All else that is not given stays as in `base`. */
export function rulesWith(changes: RuleChanges = {}, base: Rules = DEFAULT_RULES): Rules {
  const given = typeof changes === 'string' ? { book: changes } : changes;
  const start = { ...base, ...(given.book && BOOKS[given.book]) };
  const rules = rulesSchema.parse({
    ...start,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    points: { ...start.points, ...given.points },
  });
  if (!pointsAreInOrder(rules)) throw new Refusal('desk.refusal.pointsOutOfOrder');
  return rules;
}

/** The shortest way to say these rules: their book, and what differs from it. */
export function changesIn(rules: Rules): RuleChanges {
  const plain = rulesWith(rules.book);
  const own = (Object.keys(rules) as (keyof Rules)[]).filter(
    (key) => JSON.stringify(rules[key]) !== JSON.stringify(plain[key]),
  );
  return own.length === 0
    ? rules.book
    : { book: rules.book, ...Object.fromEntries(own.map((key) => [key, rules[key]])) };
}

export function allowsDraws(rules: Pick<Rules, 'book'>): boolean {
  return rules.book === 'table-hockey';
}

/** The ways a group game can end, best first. Read backwards, they are the opponent's. */
export function outcomesOf(rules: Pick<Rules, 'book'>): Outcome[] {
  return allowsDraws(rules) ? ['win', 'draw', 'loss'] : ['win', 'overtimeWin', 'overtimeLoss', 'loss'];
}

function pointsAreInOrder(rules: Rules): boolean {
  const points = outcomesOf(rules).map((outcome) => rules.points[outcome]);
  return rules.points.win > rules.points.loss && points.every((value, index) => value >= (points[index + 1] ?? 0));
}
