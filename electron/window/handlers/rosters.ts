import type { rostersCalls } from '../../../core/api/rosters.ts';
import { rosterSizes } from '../../../db/players.ts';
import { listTeams } from '../../../db/teams.ts';
import { addPlayer, editPlayer, retirePlayer, rosterView, transferPlayer } from '../../services/rosters.ts';
import { setSquad, squadOf } from '../../services/squads.ts';
import { addTeam, deleteTeam, editTeam } from '../../services/teams.ts';
import type { Handlers } from '../handler.ts';

export const rostersHandlers: Handlers<typeof rostersCalls> = {
  teams: ({ db }) => listTeams(db),
  rosterSizes: ({ db }) => rosterSizes(db),
  roster: ({ db }, { teamId }) => rosterView(db, teamId),
  addTeam: ({ db }, fields) => addTeam(db, fields),
  editTeam: ({ db }, team) => editTeam(db, team),
  deleteTeam: ({ db }, { teamId }) => deleteTeam(db, teamId),
  addPlayer: ({ db }, { teamId, player }) => addPlayer(db, teamId, player),
  editPlayer: ({ db }, player) => editPlayer(db, player),
  transferPlayer: ({ db }, { playerId, teamId }) => transferPlayer(db, playerId, teamId),
  retirePlayer: ({ db }, { playerId, retired }) => retirePlayer(db, playerId, retired),
  squad: ({ db }, { teamId }) => squadOf(db, teamId),
  setSquad: ({ db }, { teamId, squad }) => setSquad(db, teamId, squad),
};
