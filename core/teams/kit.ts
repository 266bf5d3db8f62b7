import { z } from 'zod';

export const KIT_PATTERNS = [
  'plain',
  'hem',
  'hoops',
  'stripes',
  'yoke',
  'sleeves',
  'chevron',
  'sash',
  'halves',
  'checks',
  'diamonds',
  'stars',
  'flames',
  'lightning',
] as const;
export type KitPattern = (typeof KIT_PATTERNS)[number];

const colour = z.string().regex(/^#[0-9a-f]{6}$/i);

/** All that the jersey drawing needs. The away kit derives from it. */
export const kitSchema = z.object({ base: colour, trim: colour, accent: colour, pattern: z.enum(KIT_PATTERNS) });
export type Kit = z.infer<typeof kitSchema>;
