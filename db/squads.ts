import { type Db, sql } from './connection.ts';

/** Pairs of a place in the squad and a player's id. */
export type Picks = [place: number, playerId: number][];

export function picksOf(db: Db, teamId: number): Picks {
  return sql<Picks[number]>(db, 'SELECT place, player_id FROM squad_places WHERE team_id = ?').raw().all(teamId);
}

export function savePicks(db: Db, teamId: number, picks: Picks): void {
  sql(db, 'DELETE FROM squad_places WHERE team_id = ?').run(teamId);
  for (const pick of picks) {
    sql(db, 'INSERT INTO squad_places (team_id, place, player_id) VALUES (?, ?, ?)').run(teamId, ...pick);
  }
}
