import { z } from 'zod';
import { LANGUAGES } from './text/translate.ts';

/** Each has a default, so that settings stored before it existed still open. */
export const settingsSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]).default('system'),
  volume: z.number().min(0).max(1).default(0.8),
  muted: z.boolean().default(false),
});
export type Settings = z.infer<typeof settingsSchema>;
