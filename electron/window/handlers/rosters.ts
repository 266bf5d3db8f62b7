import { basename } from 'node:path';
import type { rostersCalls } from '../../../core/api/rosters.ts';
import { rosterSizes } from '../../../db/players.ts';
import { listTeams } from '../../../db/teams.ts';
import {
  addPlayer,
  deletePlayer,
  editPlayer,
  retirePlayer,
  rosterView,
  transferPlayer,
} from '../../services/teams/rosters.ts';
import { setSquad, squadOf } from '../../services/teams/squads.ts';
import { addTeam, deleteTeam, editableTeam, editTeam } from '../../services/teams/teams.ts';
import { chooseFileToOpen } from '../dialogs.ts';
import type { Handlers } from '../handler.ts';

const importing = (): Promise<typeof import('../../services/import/import.ts')> =>
  import('../../services/import/import.ts');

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
  deletePlayer: ({ db }, { playerId }) => deletePlayer(db, playerId),
  chooseImportFile: async (host) => {
    const extensions = ['csv', 'tsv', 'txt', 'xlsx', 'xls', 'ods'];
    const path = await chooseFileToOpen(host, [{ name: host.t('rosters.import.tables'), extensions }]);
    if (!path) return null;
    return { name: basename(path), bytes: await (await import('../../files/import-file.ts')).bytesOfFile(path) };
  },
  previewImport: async ({ db, t }, { bytes, options }) => (await importing()).previewImport(db, t, bytes, options),
  runImport: async ({ db, t }, { bytes, options }) => (await importing()).runImport(db, t, bytes, options),
  squad: ({ db }, { teamId }) => squadOf(db, teamId),
  setSquad: ({ db }, { teamId, squad }) => setSquad(db, editableTeam(db, teamId).id, squad),
};
