import { z } from 'zod';
import type { Squad } from '../teams/sheet.ts';
import { squadIdsSchema } from '../teams/squad.ts';
import { idSchema, type Player, playerSchema, type Team, teamSchema } from '../teams/team.ts';
import { takes } from './call.ts';

export interface RosterView {
  team: Team;
  players: Player[];
  retired: Player[];
  squad: Squad;
}

const ofTeam = z.object({ teamId: idSchema });
const ofPlayer = z.object({ playerId: idSchema });

export const rostersCalls = {
  teams: takes(z.void()).gives<Team[]>(),
  rosterSizes: takes(z.void()).gives<Record<number, number>>(),
  roster: takes(ofTeam).gives<RosterView>(),
  addTeam: takes(teamSchema.omit({ id: true, nation: true })).gives<Team>(),
  editTeam: takes(teamSchema.omit({ nation: true })).gives<void>(),
  deleteTeam: takes(ofTeam).gives<void>(),
  addPlayer: takes(ofTeam.extend({ player: playerSchema.omit({ id: true }) })).gives<Player>(),
  editPlayer: takes(playerSchema).gives<void>(),
  transferPlayer: takes(ofPlayer.extend({ teamId: idSchema })).gives<void>(),
  retirePlayer: takes(ofPlayer.extend({ retired: z.boolean() })).gives<void>(),
  squad: takes(ofTeam).gives<Squad>(),
  setSquad: takes(ofTeam.extend({ squad: squadIdsSchema })).gives<void>(),
};
