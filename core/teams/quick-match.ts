import { z } from 'zod';
import { DEFAULT_MINUTES, LEVELS, MAX_MINUTES, MIN_MINUTES, STYLES } from '../match/setup.ts';
import { idSchema, MAX_NAME_LENGTH } from './team.ts';

const quickSideSchema = z.object({
  teamId: idSchema.nullable(),
  isPerson: z.boolean(),
  name: z.string().max(MAX_NAME_LENGTH),
  /** Null unless two people play the side. */
  partner: z.string().max(MAX_NAME_LENGTH).nullable().default(null),
  level: z.enum(LEVELS),
  style: z.enum(STYLES),
});
export type QuickSide = z.infer<typeof quickSideSchema>;

/** The choices of the last quick match, which the next one starts from. */
export const quickMatchSchema = z.object({
  home: quickSideSchema,
  away: quickSideSchema,
  minutes: z.int().min(MIN_MINUTES).max(MAX_MINUTES),
  needsWinner: z.boolean(),
});
export type QuickMatch = z.infer<typeof quickMatchSchema>;

const computer: QuickSide = {
  teamId: null,
  isPerson: false,
  name: '',
  partner: null,
  level: 'easy',
  style: 'balanced',
};

export const FIRST_QUICK_MATCH: QuickMatch = {
  home: { ...computer, isPerson: true },
  away: computer,
  minutes: DEFAULT_MINUTES,
  needsWinner: true,
};
