import { z } from 'zod';
import { isReadableName, UNREADABLE_NAME } from '../text/readable-name.ts';
import { kitSchema } from './kit.ts';

/** The teams that have a flag. Any other has a crest. */
export const NATIONS = ['CAN', 'RUS', 'USA', 'SWE', 'FIN', 'CZE'] as const;
export type Nation = (typeof NATIONS)[number];

export const POSITIONS = ['G', 'D', 'F', 'C', 'LW', 'RW'] as const;
export type Position = (typeof POSITIONS)[number];

export const MAX_NAME_LENGTH = 80;
export const MAX_CODE_LENGTH = 5;

/** A name that is stored already. Format 6 took some that cannot be read. */
export const storedNameSchema = z.string().trim().min(1).max(MAX_NAME_LENGTH);
/** A new name for a team, player, person, tournament or career. */
export const nameSchema = storedNameSchema.refine(isReadableName, UNREADABLE_NAME);
export const idSchema = z.int().positive();

export const teamSchema = z.object({
  id: idSchema,
  code: z.string().max(MAX_CODE_LENGTH).nullable(),
  name: storedNameSchema,
  /** Whose flag it flies, in place of its crest. */
  nation: z.enum(NATIONS).nullable(),
  /** The nation whose name it shows in the reader's language, until it is renamed. */
  namedAfter: z.enum(NATIONS).nullable().default(null),
  /** Seeds the crest's shape and charge. */
  crest: z.int(),
  kit: kitSchema,
});
export type Team = z.infer<typeof teamSchema>;
export type TeamFields = Omit<Team, 'id'>;

/** What a user can change. Without `nation` the flag stays as it is. */
export const teamEditSchema = teamSchema.omit({ namedAfter: true }).partial({ nation: true });
export type TeamEdit = z.infer<typeof teamEditSchema>;

const rating = z.number().min(0).max(100);

export const playerSchema = z.object({
  id: idSchema,
  name: storedNameSchema,
  number: z.int().min(0).max(99).nullable(),
  position: z.enum(POSITIONS),
  ratings: z.object({ speed: rating, shot: rating, control: rating, reflexes: rating }),
});
export type Player = z.infer<typeof playerSchema>;
export type PlayerFields = Omit<Player, 'id'>;

/** How files and the command line name a team. */
export function teamLabel(team: Pick<Team, 'code' | 'name'>): string {
  return team.code ?? team.name;
}
