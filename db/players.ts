import type { Ratings } from '../core/match/setup.ts';
import { Refusal } from '../core/refusal.ts';
import { nameSchema, type Player, type PlayerFields } from '../core/teams/team.ts';
import { type Db, sql } from './connection.ts';

type PlayerRow = Omit<Player, 'ratings'> & Ratings;
const PLAYERS = 'SELECT id, name, number, position, speed, shot, control, reflexes FROM players';
const ROSTER_ORDER = "ORDER BY position <> 'G', position <> 'D', number NULLS LAST, id";

export function playerById(db: Db, id: number): Player {
  const row = sql<PlayerRow>(db, `${PLAYERS} WHERE id = :id`).get({ id });
  if (!row) throw new Refusal('rosters.error.playerGone');
  return playerFrom(row);
}

/** Goalies, defence, then forwards, by number; neither stand-ins nor the retired. */
export function rosterOf(db: Db, teamId: number): Player[] {
  return playersWhere(db, `team_id = :teamId AND NOT stand_in AND NOT retired ${ROSTER_ORDER}`, teamId);
}

export function retiredOf(db: Db, teamId: number): Player[] {
  return playersWhere(db, `team_id = :teamId AND retired ${ROSTER_ORDER}`, teamId);
}

export function standInsOf(db: Db, teamId: number): Player[] {
  return playersWhere(db, 'team_id = :teamId AND stand_in ORDER BY number', teamId);
}

export function insertPlayer(db: Db, teamId: number, fields: PlayerFields, standIn = false): Player {
  const { name, number, position, ratings } = fields;
  const { lastInsertRowid } = sql(
    db,
    `INSERT INTO players (team_id, stand_in, name, number, position, speed, shot, control, reflexes)
     VALUES (:teamId, :standIn, :name, :number, :position, :speed, :shot, :control, :reflexes)`,
  ).run({ teamId, standIn: Number(standIn), name: nameSchema.parse(name), number, position, ...ratings });
  return { id: Number(lastInsertRowid), name, number, position, ratings };
}

export function updatePlayer(db: Db, { id, name, number, position, ratings }: Player): void {
  sql(
    db,
    `UPDATE players SET name = :name, number = :number, position = :position,
       speed = :speed, shot = :shot, control = :control, reflexes = :reflexes WHERE id = :id`,
  ).run({ id, name, number, position, ...ratings });
}

/** A retired player leaves the roster and the squad, and stays in the games that he played. */
export function setRetired(db: Db, id: number, retired: boolean): void {
  sql(db, 'DELETE FROM squad_places WHERE player_id = :id').run({ id });
  sql(db, 'UPDATE players SET retired = :retired WHERE id = :id').run({ id, retired: Number(retired) });
}

export function movePlayer(db: Db, id: number, teamId: number): void {
  sql(db, 'DELETE FROM squad_places WHERE player_id = :id').run({ id });
  sql(db, 'UPDATE players SET team_id = :teamId WHERE id = :id').run({ id, teamId });
}

export function deletePlayerRow(db: Db, id: number): void {
  sql(db, 'DELETE FROM players WHERE id = :id').run({ id });
}

/** The ids of a team's players whom any stored game names. */
export function playersWithGames(db: Db, teamId: number): number[] {
  const query = `SELECT id FROM players p WHERE team_id = :teamId
    AND EXISTS (SELECT 1 FROM appearances WHERE role IN ('skater', 'goalie') AND player_id = p.id)`;
  return sql<number>(db, query).pluck().all({ teamId });
}

/** Undefined for a stand-in, who is on no roster. */
export function teamIdOfPlayer(db: Db, id: number): number | undefined {
  return sql<number>(db, 'SELECT team_id FROM players WHERE id = :id AND NOT stand_in').pluck().get({ id });
}

export function standingOf(db: Db, id: number): { teamId: number; retired: boolean; isInCareer: boolean } {
  const row = sql<{ teamId: number; retired: number; careerId: number | null }>(
    db,
    'SELECT t.id AS teamId, p.retired, t.career_id AS careerId FROM players p JOIN teams t ON t.id = p.team_id WHERE p.id = :id',
  ).get({ id });
  if (!row) throw new Refusal('rosters.error.playerGone');
  return { teamId: row.teamId, retired: row.retired === 1, isInCareer: row.careerId !== null };
}

/** By team id; an empty roster is left out. */
export function rosterSizes(db: Db): Record<number, number> {
  const query = 'SELECT team_id, count(*) FROM players WHERE NOT stand_in AND NOT retired GROUP BY team_id';
  return Object.fromEntries(sql<[number, number]>(db, query).raw().all());
}

/** Of every player, by id. */
export function playerNames(db: Db): Map<number, string> {
  return new Map(sql<[number, string]>(db, 'SELECT id, name FROM players').raw().all());
}

export function allPlayerIds(db: Db): number[] {
  return sql<number>(db, 'SELECT id FROM players ORDER BY id').pluck().all();
}

function playersWhere(db: Db, condition: string, teamId: number): Player[] {
  return sql<PlayerRow>(db, `${PLAYERS} WHERE ${condition}`).all({ teamId }).map(playerFrom);
}

function playerFrom({ id, name, number, position, ...ratings }: PlayerRow): Player {
  return { id, name, number, position, ratings };
}
