import type { looksCalls } from '../../../core/api/looks.ts';
import { allLooks, photoOf } from '../../../db/looks.ts';
import { setLook } from '../../services/teams/looks.ts';
import type { Handlers } from '../handler.ts';

export const looksHandlers: Handlers<typeof looksCalls> = {
  looks: ({ db }) => allLooks(db),
  photo: ({ db }, wearer) => photoOf(db, wearer),
  setLook: ({ db }, { wearer, look, photo }) => setLook(db, wearer, look, photo),
};
