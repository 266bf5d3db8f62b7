import { z } from 'zod';
import { idSchema, storedNameSchema } from './team.ts';

export const MAX_LETTERING = 20;
/** A photograph is cut to a square of this many pixels: sharp on a card, and about 50 kB. */
export const PHOTO_SIZE = 512;
const MAX_PHOTO_BYTES = 400_000;
const JPEG_START = [0xff, 0xd8, 0xff];

const tone = z.int().nonnegative().optional();

/** How someone is drawn. A shirt from behind claims no likeness, so it is what real people get. */
export const lookSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('shirt'),
    /** In place of the surname. */
    lettering: z.string().max(MAX_LETTERING).optional(),
    /** A person's: a player wears his roster's. */
    number: z.int().min(0).max(99).optional(),
  }),
  z.object({ kind: z.literal('face'), seed: z.int(), skin: tone, hair: tone }),
]);
export type Look = z.infer<typeof lookSchema>;
export type ShirtLook = Extract<Look, { kind: 'shirt' }>;
export type FaceLook = Extract<Look, { kind: 'face' }>;

export const photoSchema = z
  .instanceof(Uint8Array)
  .refine((bytes) => bytes.length <= MAX_PHOTO_BYTES && JPEG_START.every((byte, at) => bytes[at] === byte));

export const wearerSchema = z.union([z.object({ playerId: idSchema }), z.object({ person: storedNameSchema })]);
export type Wearer = z.infer<typeof wearerSchema>;

export type StoredLook = { look: Look; hasPhoto: boolean };

/** Everyone who is not drawn as a plain shirt: players by id, and people by key. */
export interface Looks {
  players: Map<number, StoredLook>;
  people: Map<string, StoredLook>;
}
