import { z } from 'zod';
import { buttonsSchema, DEFAULT_BUTTONS, DEFAULT_KEYS, DEVICES, keysSchema } from './bindings.ts';
import { SIDES } from './match/sides.ts';
import { FIRST_QUICK_MATCH, quickMatchSchema } from './teams/quick-match.ts';
import { LANGUAGES } from './text/translate.ts';

/** Each has a default, so that settings stored before it existed still open. */
export const settingsSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]).default('system'),
  volume: z.number().min(0).max(1).default(0.8),
  muted: z.boolean().default(false),
  replays: z.boolean().default(true),
  keys: keysSchema.default(DEFAULT_KEYS),
  buttons: buttonsSchema.default(DEFAULT_BUTTONS),
  /** Who holds what when two people play. */
  devices: z.record(z.enum(SIDES), z.enum(DEVICES)).default({ home: 'leftKeys', away: 'rightKeys' }),
  /** Every device drives a person who plays alone. This is the one whose controls are shown. */
  soloDevice: z.enum(DEVICES).default('leftKeys'),
  quickMatch: quickMatchSchema.default(FIRST_QUICK_MATCH),
  practiceOffered: z.boolean().default(false),
});
export type Settings = z.infer<typeof settingsSchema>;
