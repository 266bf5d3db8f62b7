import { z } from 'zod';
import type { Squad } from '../teams/sheet.ts';
import { squadIdsSchema } from '../teams/squad.ts';
import { idSchema, type Team } from '../teams/team.ts';
import { takes } from './call.ts';

const ofTeam = z.object({ teamId: idSchema });

export const rostersCalls = {
  teams: takes(z.void()).gives<Team[]>(),
  squad: takes(ofTeam).gives<Squad>(),
  setSquad: takes(ofTeam.extend({ squad: squadIdsSchema })).gives<void>(),
};
