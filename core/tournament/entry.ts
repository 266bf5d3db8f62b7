import { z } from 'zod';
import { LEVELS, STYLES } from '../match/setup.ts';
import { idSchema, nameSchema } from '../teams/team.ts';

/** Who has a team: a person, or the computer at a level and in a style. */
export const handsSchema = z.object({
  person: nameSchema.nullable().default(null),
  level: z.enum(LEVELS).default('medium'),
  style: z.enum(STYLES).default('balanced'),
});
export type Hands = z.output<typeof handsSchema>;

/** A team by its id, or by a code or name, which makes it if it does not exist yet. */
export const entrySchema = z.union([
  handsSchema.extend({ teamId: idSchema }),
  handsSchema.extend({ team: nameSchema }),
]);
export type Entry = z.input<typeof entrySchema>;
