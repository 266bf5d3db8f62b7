import { z } from 'zod';
import { buttonsSchema, DEFAULT_BUTTONS, DEFAULT_KEYS, DEVICES, keysSchema } from './bindings.ts';
import { FEATS } from './career/kits.ts';
import { WAYS, type Way } from './match/controls.ts';
import { FIRST_QUICK_MATCH, quickMatchSchema } from './teams/quick-match.ts';
import { MAX_NAME_LENGTH } from './teams/team.ts';
import { fold } from './text/fold.ts';
import { LANGUAGES } from './text/translate.ts';

const kitNameSchema = z.enum(['home', 'away', ...FEATS]);
export type KitName = z.infer<typeof kitNameSchema>;

/** Each has a default, so that settings stored before it existed still open. */
const deviceSchema = z.enum(DEVICES);

export const settingsSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]).default('system'),
  volume: z.number().min(0).max(1).default(0.8),
  muted: z.boolean().default(false),
  replays: z.boolean().default(true),
  keys: keysSchema.default(DEFAULT_KEYS),
  buttons: buttonsSchema.default(DEFAULT_BUTTONS),
  /** Who holds what when several people play. */
  devices: z
    .object({
      home: deviceSchema.default('leftKeys'),
      away: deviceSchema.default('rightKeys'),
      homePartner: deviceSchema.optional(),
      awayPartner: deviceSchema.optional(),
    })
    .prefault({}),
  /** Every device drives a person who plays alone. This is the one whose controls are shown. */
  soloDevice: deviceSchema.default('leftKeys'),
  /** Those who do not play the Standard way. It goes with the name, to either side of any match. */
  ways: z.array(z.object({ person: z.string().max(MAX_NAME_LENGTH), way: z.enum(WAYS) })).default([]),
  quickMatch: quickMatchSchema.default(FIRST_QUICK_MATCH),
  /** By team id, the kit that a person last chose for it. */
  kits: z.record(z.string().regex(/^\d+$/), kitNameSchema).default({}),
  practiceOffered: z.boolean().default(false),
});
export type Settings = z.infer<typeof settingsSchema>;

export function wayOf({ ways }: Settings, person: string): Way {
  return ways.find((choice) => fold(choice.person) === fold(person))?.way ?? 'standard';
}

export function withWay({ ways }: Settings, person: string, way: Way): Pick<Settings, 'ways'> {
  const others = ways.filter((choice) => fold(choice.person) !== fold(person));
  return { ways: way === 'standard' ? others : [...others, { person, way }] };
}

/** Settings as any version stored them: a field that is missing or does not fit takes its default, and no other does. */
export const storedSettingsSchema = z
  .unknown()
  .transform((stored) => settingsSchema.safeParse(stored).data ?? salvaged(stored));

function salvaged(stored: unknown): Settings {
  const settings = JSON.parse(JSON.stringify(settingsSchema.parse({})));
  const take = (kept: Fields, offered: Fields): void => {
    for (const [name, value] of Object.entries(offered)) {
      const before = Object.hasOwn(kept, name) ? kept[name] : undefined;
      if (hasFields(before) && hasFields(value)) take(before, value);
      else {
        kept[name] = value;
        if (settingsSchema.safeParse(settings).success) continue;
        if (before === undefined) delete kept[name];
        else kept[name] = before;
      }
    }
  };
  if (hasFields(stored)) take(settings, stored);
  return settingsSchema.parse(settings);
}

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
