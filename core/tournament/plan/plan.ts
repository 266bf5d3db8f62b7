import { z } from 'zod';
import { nameSchema, storedNameSchema } from '../../teams/team.ts';
import { MAX_ENTRANTS, ruleChangesSchema } from '../rules.ts';

export const PHASE_KINDS = ['groups', 'knockout', 'swiss', 'double-elimination'] as const;
export type PhaseKind = (typeof PHASE_KINDS)[number];

export const MAX_PHASES = 32;
export const MAX_MEETINGS = 4;
export const MAX_SWISS_ROUNDS = 40;
export const SERIES_LENGTHS = [1, 3, 5, 7, 9] as const;

const place = z.int().min(1).max(MAX_ENTRANTS);
/** The first and the last; null is the last that there is. */
const range = z.tuple([place, place.nullable()]);
const seriesLength = z.literal(SERIES_LENGTHS);
/** By name, or by seed in the entry list. */
const entrants = z.array(z.union([storedNameSchema, place])).max(MAX_ENTRANTS);

const phasePlanSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(PHASE_KINDS),
  /** Without `phase`, the entry list. `places` are taken from each group, `ranks` from the order across the groups. */
  from: z.strictObject({ phase: storedNameSchema, places: range, ranks: range }).partial().optional(),
  /** How many, dealt by seed in a snake, or who is in each. */
  groups: z.union([place, z.array(entrants).min(1).max(MAX_ENTRANTS)]).optional(),
  /** In groups, how often each pair meets, and 0 where the games come from a list. In Swiss, the number of rounds. */
  rounds: z.int().min(0).max(MAX_SWISS_ROUNDS).optional(),
  /** A list of games will get no more. */
  closed: z.boolean().optional(),
  carry: z.boolean().optional(),
  /** In a list, the last is for the final, and the first for all early rounds. */
  bestOf: z.union([seriesLength, z.array(seriesLength).min(1).max(16)]).optional(),
  bronze: z.literal([0, ...SERIES_LENGTHS]).optional(),
  reseed: z.boolean().optional(),
  rules: ruleChangesSchema.optional(),
  /** The organiser's own order of level entrants, by lots or a deciding game, best first. */
  order: entrants.optional(),
});
export type PhasePlan = z.infer<typeof phasePlanSchema>;

/** What a plan file holds, and what the window edits. */
export const planSchema = z.strictObject({
  rules: ruleChangesSchema.optional(),
  phases: z.array(phasePlanSchema).min(1).max(MAX_PHASES),
});
export type Plan = z.infer<typeof planSchema>;

/** As a tournament stores it: its id outlives changes to the plan, and entrants go by seed, which outlives a new name. */
export const phaseSchema = phasePlanSchema.extend({
  id: z.int().positive(),
  groups: z.union([place, z.array(z.array(place))]).optional(),
  order: z.array(place).optional(),
});
export type Phase = z.infer<typeof phaseSchema>;

/** What a key that is left out means. A Swiss has enough `rounds` to find one winner. */
export const DEFAULTS = {
  groups: 1,
  rounds: 1,
  closed: false,
  carry: false,
  bestOf: 1,
  bronze: 1,
  reseed: false,
  order: [],
};

/** The keys that mean something in each kind of phase, besides its name, source and rules. */
export const KEYS_OF_KIND: Record<PhaseKind, readonly (keyof PhasePlan)[]> = {
  groups: ['groups', 'rounds', 'closed', 'carry', 'order'],
  swiss: ['rounds', 'order'],
  knockout: ['bestOf', 'bronze', 'reseed'],
  'double-elimination': ['bestOf'],
};

export function hasBracket({ kind }: Pick<PhasePlan, 'kind'>): boolean {
  return kind === 'knockout' || kind === 'double-elimination';
}

/** Its games are added one by one, and not scheduled. */
export function isList({ kind, rounds }: PhasePlan): boolean {
  return kind === 'groups' && rounds === 0;
}

export function groupCountOf({ groups = 1 }: PhasePlan): number {
  return typeof groups === 'number' ? groups : groups.length;
}

/** Those whom the first phase lists in its groups, seeded as a snake would have dealt them. */
export function namesListedIn({ phases: [first] }: Plan): string[] | undefined {
  if (!Array.isArray(first?.groups)) return undefined;
  const lists = first.groups.map((list) => list.filter((entry) => typeof entry === 'string'));
  const rows = Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, row) =>
    (row % 2 === 0 ? lists : lists.toReversed()).flatMap((list) => list[row] ?? []),
  );
  return rows.length > 0 ? [...new Set(rows.flat())] : undefined;
}

/** A, B… Z, AA, AB… for the group with this index. */
export function groupName(index: number): string {
  return (index < 26 ? '' : groupName(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26));
}

/** A B B A A B… */
export function snake<Item>(items: readonly Item[], groups: number): Item[][] {
  const groupAt = (index: number): number => Math.min(index % (2 * groups), 2 * groups - 1 - (index % (2 * groups)));
  return Array.from({ length: groups }, (_, group) => items.filter((_item, index) => groupAt(index) === group));
}
