import { z } from 'zod';
import { type Looks, lookSchema, photoSchema, wearerSchema } from '../teams/look.ts';
import { takes } from './call.ts';

export const looksCalls = {
  looks: takes(z.void()).gives<Looks>(),
  photo: takes(wearerSchema).gives<Uint8Array | null>(),
  setLook: takes(z.object({ wearer: wearerSchema, look: lookSchema, photo: photoSchema.nullable() })).gives<void>(),
};
