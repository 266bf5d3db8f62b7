import { z } from 'zod';
import { LEVELS, STYLES } from '../match/setup.ts';
import { idSchema, nameSchema } from '../teams/team.ts';

/** Who has a team: a person, or the computer at a level and in a style. */
export const playedBySchema = z.object({
  person: nameSchema.nullable().default(null),
  level: z.enum(LEVELS).default('medium'),
  style: z.enum(STYLES).default('balanced'),
});
export type PlayedBy = z.output<typeof playedBySchema>;

/** A team by its id, or by a code or name, which makes it if it does not exist yet. At real tables, a member likewise. */
export const entrySchema = z.union([
  playedBySchema.extend({ teamId: idSchema }),
  playedBySchema.extend({ team: nameSchema }),
]);
export type Entry = z.input<typeof entrySchema>;
