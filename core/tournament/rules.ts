import { z } from 'zod';
import { DEFAULT_MINUTES, MAX_MINUTES, MIN_MINUTES } from '../match/setup.ts';
import { Refusal } from '../refusal.ts';

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 32;
export const MAX_POINTS = 20;
export const RULE_BOOKS = ['iihf', 'table-hockey'] as const;
export type RuleBook = (typeof RULE_BOOKS)[number];
export const PLAYOFF_SIZES = [0, 2, 4, 8] as const;
export const SERIES_LENGTHS = [1, 3, 5, 7] as const;

/** Seeding follows whichever of these an organiser chooses. */
export const TIE_BREAK_STEPS = [
  'pointsAmong',
  'goalDifferenceAmong',
  'goalsAmong',
  'versusClosestOutsider',
  'versusNextOutsider',
  'goalDifference',
  'goals',
] as const;
export type TieBreakStep = (typeof TIE_BREAK_STEPS)[number];

/** How a game ended for one of its teams. */
export type Outcome = 'win' | 'overtimeWin' | 'draw' | 'overtimeLoss' | 'loss';

const worth = z.int().min(0).max(MAX_POINTS);

export const rulesSchema = z.object({
  /** Says whether group games go to overtime or may be drawn, and whether ties follow the IIHF's procedure. */
  book: z.enum(RULE_BOOKS),
  points: z.object({ win: worth, overtimeWin: worth, draw: worth, overtimeLoss: worth, loss: worth }),
  tieBreaks: z.array(z.enum(TIE_BREAK_STEPS)).max(TIE_BREAK_STEPS.length),
  /** How often each pair meets; 0 where the games come from a list. */
  rounds: z.literal([0, 1, 2]),
  playoff: z.literal(PLAYOFF_SIZES),
  bestOf: z.literal(SERIES_LENGTHS),
  minutes: z.int().min(MIN_MINUTES).max(MAX_MINUTES),
});
export type Rules = z.infer<typeof rulesSchema>;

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

/** The default rules for so many teams, with the given changes. */
export function rulesFor(teams: number, changes: Partial<Rules> = {}): Rules {
  const defaults = { rounds: 1, playoff: playoffFor(4, teams), bestOf: 1, minutes: DEFAULT_MINUTES };
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const rules = rulesSchema.parse({ ...defaults, ...BOOKS[changes.book ?? 'iihf'], ...Object.fromEntries(given) });
  if (rules.playoff > teams) throw new Refusal('desk.refusal.playoffTooLarge', { size: rules.playoff, teams });
  if (!pointsAreInOrder(rules)) throw new Refusal('desk.refusal.pointsOutOfOrder');
  return rules;
}

/** The largest play-off, up to the wanted size, that so many teams can fill. */
export function playoffFor(wanted: number, teams: number): Rules['playoff'] {
  return PLAYOFF_SIZES.findLast((size) => size <= Math.min(wanted, teams)) ?? 0;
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
