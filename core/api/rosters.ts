import { z } from 'zod';
import { type Imported, type ImportPreview, importOptionsSchema, MAX_BYTES } from '../import/request.ts';
import type { Squad } from '../teams/sheet.ts';
import { squadIdsSchema } from '../teams/squad.ts';
import { idSchema, type Player, playerSchema, type Team, teamEditSchema } from '../teams/team.ts';
import { takes } from './call.ts';

export interface RosterView {
  team: Team;
  players: Player[];
  retired: Player[];
  squad: Squad;
  /** The ids of those who have played, and so cannot be deleted. */
  withGames: number[];
}

const ofTeam = z.object({ teamId: idSchema });
const importSchema = z.object({
  // One byte past the limit is how a file shows that it is too large.
  bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array && bytes.length <= MAX_BYTES + 1),
  options: importOptionsSchema,
});
const ofPlayer = z.object({ playerId: idSchema });

export const rostersCalls = {
  teams: takes(z.void()).gives<Team[]>(),
  rosterSizes: takes(z.void()).gives<Record<number, number>>(),
  roster: takes(ofTeam).gives<RosterView>(),
  addTeam: takes(teamEditSchema.omit({ id: true })).gives<Team>(),
  editTeam: takes(teamEditSchema).gives<void>(),
  deleteTeam: takes(ofTeam).gives<void>(),
  addPlayer: takes(ofTeam.extend({ player: playerSchema.omit({ id: true }) })).gives<Player>(),
  editPlayer: takes(playerSchema).gives<void>(),
  transferPlayer: takes(ofPlayer.extend({ teamId: idSchema })).gives<void>(),
  retirePlayer: takes(ofPlayer.extend({ retired: z.boolean() })).gives<void>(),
  deletePlayer: takes(z.object({ playerId: idSchema })).gives<void>(),
  chooseImportFile: takes(z.void()).gives<{ name: string; bytes: Uint8Array } | null>(),
  previewImport: takes(importSchema).gives<ImportPreview>(),
  runImport: takes(importSchema).gives<Imported>(),
  squad: takes(ofTeam).gives<Squad>(),
  setSquad: takes(ofTeam.extend({ squad: squadIdsSchema })).gives<void>(),
};
