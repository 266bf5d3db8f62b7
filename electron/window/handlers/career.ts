import type { careerCalls } from '../../../core/api/career.ts';
import { lockerKits, markCelebrated } from '../../../db/kits.ts';
import { unlockedKits } from '../../services/kits.ts';
import type { Handlers } from '../handler.ts';

export const careerHandlers: Handlers<typeof careerCalls> = {
  lockerKits: ({ db }) => lockerKits(db),
  unlockedKits: ({ db }) => unlockedKits(db),
  celebrateKit: ({ db }, { feat }) => markCelebrated(db, feat),
};
