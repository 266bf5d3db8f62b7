import type { RosterView } from '../../../core/api/rosters.ts';
import { Refusal } from '../../../core/refusal.ts';
import { nameSchema, type Player, type PlayerFields } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { noteFormerName } from '../../../db/former-names.ts';
import {
  deletePlayerRow,
  insertPlayer,
  movePlayer,
  playerById,
  playersWithGames,
  retiredOf,
  rosterOf,
  setRetired,
  teamIdOfPlayer,
  updatePlayer,
} from '../../../db/players.ts';
import { squadOf } from './squads.ts';
import { editableTeam } from './teams.ts';

export function rosterView(db: Db, teamId: number): RosterView {
  const team = editableTeam(db, teamId);
  return {
    team,
    players: rosterOf(db, teamId),
    retired: retiredOf(db, teamId),
    squad: squadOf(db, teamId),
    withGames: playersWithGames(db, teamId),
  };
}

export function addPlayer(db: Db, teamId: number, fields: PlayerFields): Player {
  return change(db, { key: 'rosters.change.addPlayer', values: { player: fields.name } }, () => {
    refuseDouble(db, editableTeam(db, teamId).id, fields);
    return insertPlayer(db, teamId, fields);
  });
}

export function editPlayer(db: Db, player: Player): void {
  changePlayer(db, 'editPlayer', player.id, (stored, teamId) => {
    if (player.name !== stored.name) {
      nameSchema.parse(player.name);
      noteFormerName(db, stored.name, teamId, player.id);
    }
    refuseDouble(db, teamId, player);
    updatePlayer(db, player);
  });
}

export function transferPlayer(db: Db, playerId: number, teamId: number): void {
  changePlayer(db, 'transfer', playerId, (player, formerTeamId) => {
    refuseDouble(db, editableTeam(db, teamId).id, player);
    noteFormerName(db, player.name, formerTeamId, playerId);
    movePlayer(db, playerId, teamId);
  });
}

export function retirePlayer(db: Db, playerId: number, retired: boolean): void {
  changePlayer(db, retired ? 'retire' : 'bringBack', playerId, (player, teamId) => {
    if (!retired) refuseDouble(db, teamId, player);
    setRetired(db, playerId, retired);
  });
}

export function deletePlayer(db: Db, playerId: number): void {
  changePlayer(db, 'deletePlayer', playerId, (player, teamId) => {
    if (playersWithGames(db, teamId).includes(playerId))
      throw new Refusal('rosters.error.hasPlayed', { player: player.name });
    deletePlayerRow(db, playerId);
  });
}

function changePlayer(
  db: Db,
  label: 'editPlayer' | 'transfer' | 'retire' | 'bringBack' | 'deletePlayer',
  playerId: number,
  work: (player: Player, teamId: number) => void,
): void {
  const player = playerById(db, playerId);
  change(db, { key: `rosters.change.${label}`, values: { player: player.name } }, () => {
    const teamId = teamIdOfPlayer(db, playerId);
    if (teamId === undefined) throw new Refusal('rosters.error.notEditable');
    work(player, editableTeam(db, teamId).id);
  });
}

/** Name and number are all that a file or a score sheet has to tell team-mates apart. */
function refuseDouble(db: Db, teamId: number, player: PlayerFields & { id?: number }): void {
  const isDouble = ({ id, name, number }: Player): boolean =>
    id !== player.id && number === player.number && fold(name) === fold(player.name);
  if (rosterOf(db, teamId).some(isDouble)) throw new Refusal('rosters.error.samePlayer', { player: player.name });
}
