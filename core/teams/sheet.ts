import { z } from 'zod';
import { LEVELS, MAX_MINUTES, type MatchSetup, MIN_MINUTES, STYLES } from '../match/setup.ts';
import { type BySide, bySide, bySlot, SIDES, SLOTS } from '../match/sides.ts';
import { STAGES } from '../tournament/stage.ts';
import { idSchema, playerSchema, storedNameSchema, teamSchema } from './team.ts';

export const BENCH_SIZE = 3;

/** The nine that a team takes to a match. */
export const squadSchema = z.object({
  lineUp: z.record(z.enum(SLOTS), playerSchema),
  bench: z.array(playerSchema).max(BENCH_SIZE),
});
export type Squad = z.infer<typeof squadSchema>;

const sideSheetSchema = squadSchema.extend({
  team: teamSchema,
  /** Who is at the keys. With null the computer plays, at `level` and in `style`. */
  person: storedNameSchema.nullable(),
  /** In doubles, who shares the rods with `person`. */
  partner: storedNameSchema.optional(),
  level: z.enum(LEVELS),
  style: z.enum(STYLES),
});
export type SideSheet = z.infer<typeof sideSheetSchema>;

/** All that is settled before a match: the window and the workers play from it, and it is saved with the record. */
export const matchSheetSchema = z.object({
  /** Null in a quick match. */
  fixture: z
    .object({ id: idSchema, tournamentId: idSchema, tournamentName: z.string().max(200), stage: z.enum(STAGES) })
    .nullable(),
  seed: z.int(),
  minutes: z.int().min(MIN_MINUTES).max(MAX_MINUTES),
  needsWinner: z.boolean(),
  equalFigures: z.boolean(),
  home: sideSheetSchema,
  away: sideSheetSchema,
});
export type MatchSheet = z.infer<typeof matchSheetSchema>;

/** Nobody where the computer plays, and two in doubles. */
export function peopleOn({ person, partner }: Pick<SideSheet, 'person' | 'partner'>): string[] {
  return person === null ? [] : partner === undefined ? [person] : [person, partner];
}

/** A resumed match gives the `squads` as its substitutions left them. */
export function setupOf(sheet: MatchSheet, squads: BySide<Squad> = sheet): MatchSetup {
  const { seed, minutes, needsWinner, equalFigures } = sheet;
  const ratings = equalFigures ? null : bySide((side) => bySlot((slot) => squads[side].lineUp[slot].ratings));
  return { seed, minutes, needsWinner, ratings, doubles: SIDES.filter((side) => peopleOn(sheet[side]).length > 1) };
}
