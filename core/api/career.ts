import { z } from 'zod';
import {
  type CareerSummary,
  type CareerView,
  foundingSchema,
  type SeasonRecord,
  signingSchema,
} from '../career/career.ts';
import { FEATS, type LockerKit } from '../career/kits.ts';
import type { Season } from '../career/season.ts';
import type { MatchSheet } from '../teams/sheet.ts';
import { squadIdsSchema } from '../teams/squad.ts';
import { idSchema } from '../teams/team.ts';
import { takes } from './call.ts';

const ofCareer = z.object({ careerId: idSchema });
const ofSeason = ofCareer.extend({ season: z.int().positive() });

export const careerCalls = {
  careers: takes(z.void()).gives<CareerSummary[]>(),
  foundCareer: takes(foundingSchema).gives<number>(),
  deleteCareer: takes(ofCareer).gives<void>(),
  career: takes(ofCareer).gives<CareerView>(),
  careerSeason: takes(ofSeason).gives<Season>(),
  careerHistory: takes(ofCareer).gives<SeasonRecord[]>(),
  setCareerSquad: takes(ofCareer.extend({ squad: squadIdsSchema })).gives<void>(),
  careerSheet: takes(ofCareer).gives<MatchSheet>(),
  /** Answers when the league has caught up with the club. */
  playDueGames: takes(ofCareer).gives<void>(),
  startSeason: takes(ofSeason.extend({ signing: signingSchema.nullable() })).gives<void>(),
  lockerKits: takes(z.void()).gives<LockerKit[]>(),
  unlockedKits: takes(z.void()).gives<LockerKit[]>(),
  celebrateKit: takes(z.object({ feat: z.enum(FEATS) })).gives<void>(),
};
