import { type Db, sql } from './connection.ts';

/** Pairs of a place in the squad and a player's id. */
export type Picks = [place: number, playerId: number][];

export function picksOf(db: Db, teamId: number): Picks {
  return sql<Picks[number]>(db, 'SELECT place, player_id FROM squad_places WHERE team_id = :teamId')
    .raw()
    .all({ teamId });
}

export function savePicks(db: Db, teamId: number, picks: Picks): void {
  sql(db, 'DELETE FROM squad_places WHERE team_id = :teamId').run({ teamId });
  const insert = sql(db, 'INSERT INTO squad_places (team_id, place, player_id) VALUES (:teamId, :place, :playerId)');
  for (const [place, playerId] of picks) insert.run({ teamId, place, playerId });
}
