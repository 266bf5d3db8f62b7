import { Refusal } from '../../../core/refusal.ts';
import type { Squad } from '../../../core/teams/sheet.ts';
import { completeSquad, membersOf, type SquadIds } from '../../../core/teams/squad.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { rosterOf, standInsOf } from '../../../db/players.ts';
import { type Picks, picksOf, savePicks } from '../../../db/squads.ts';
import { teamById } from '../../../db/teams.ts';

/** Always nine, and never a write. */
export function squadOf(db: Db, teamId: number): Squad {
  const roster = rosterOf(db, teamById(db, teamId).id);
  const picked = picksOf(db, teamId).flatMap(([place, playerId]) => {
    const player = roster.find(({ id }) => id === playerId);
    return player ? [[place, player] as const] : [];
  });
  return completeSquad(new Map(picked), roster, standInsOf(db, teamId));
}

export function setSquad(db: Db, teamId: number, squad: SquadIds): void {
  change(db, { key: 'rosters.change.squad', values: { team: teamById(db, teamId).name } }, () => {
    const ids = membersOf(squad);
    const roster = new Set(rosterOf(db, teamId).map(({ id }) => id));
    const standIns = new Set(standInsOf(db, teamId).map(({ id }) => id));
    if (new Set(ids).size < ids.length) throw new Refusal('rosters.error.pickedTwice');
    if (ids.some((id) => !roster.has(id) && !standIns.has(id))) throw new Refusal('rosters.error.notOnRoster');
    // A stand-in's place stays open, for the next player who joins.
    const picks: Picks = [...ids.entries()].filter(([, id]) => roster.has(id));
    savePicks(db, teamId, picks);
  });
}
