import type { rostersCalls } from '../../../core/api/rosters.ts';
import { listTeams } from '../../../db/teams.ts';
import { setSquad, squadOf } from '../../services/squads.ts';
import type { Handlers } from '../handler.ts';

export const rostersHandlers: Handlers<typeof rostersCalls> = {
  teams: ({ db }) => listTeams(db),
  squad: ({ db }, { teamId }) => squadOf(db, teamId),
  setSquad: ({ db }, { teamId, squad }) => setSquad(db, teamId, squad),
};
