import { z } from 'zod';
import { FEATS, type LockerKit } from '../career/kits.ts';
import { takes } from './call.ts';

export const careerCalls = {
  lockerKits: takes(z.void()).gives<LockerKit[]>(),
  unlockedKits: takes(z.void()).gives<LockerKit[]>(),
  celebrateKit: takes(z.object({ feat: z.enum(FEATS) })).gives<void>(),
};
