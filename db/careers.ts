import type { Career, Condition } from '../core/career/career.ts';
import { FULL_ENERGY } from '../core/career/fatigue.ts';
import type { Division } from '../core/career/league.ts';
import { Refusal } from '../core/refusal.ts';
import { type Db, sql } from './connection.ts';

const CAREERS = `SELECT id, seed, language, played_at AS playedAt,
  (SELECT coalesce(max(season), 0) FROM career_seasons WHERE career_id = careers.id) AS season FROM careers`;

export function careerById(db: Db, id: number): Career {
  const career = findCareer(db, id);
  if (!career) throw new Refusal('career.error.gone');
  return career;
}

export function findCareer(db: Db, id: number): Career | undefined {
  return sql<Career>(db, `${CAREERS} WHERE id = :id`).get({ id });
}

/** The one played last comes first. */
export function listCareers(db: Db): Career[] {
  return sql<Career>(db, `${CAREERS} ORDER BY played_at DESC, id DESC`).all();
}

export function careerIdOfTournament(db: Db, tournamentId: number): number | undefined {
  return sql<number>(db, 'SELECT career_id FROM career_seasons WHERE tournament_id = :tournamentId')
    .pluck()
    .get({ tournamentId });
}

export function insertCareer(db: Db, { seed, language, playedAt }: Omit<Career, 'id' | 'season'>): number {
  const insert = sql(db, 'INSERT INTO careers (seed, language, played_at) VALUES (:seed, :language, :playedAt)');
  return Number(insert.run({ seed, language, playedAt }).lastInsertRowid);
}

export function setPlayedAt(db: Db, id: number, playedAt: string): void {
  sql(db, 'UPDATE careers SET played_at = :playedAt WHERE id = :id').run({ playedAt, id });
}

export function deleteCareerRows(db: Db, id: number): void {
  // The games go first: they hold on to their teams and players.
  sql(db, 'DELETE FROM tournaments WHERE career_id = :id').run({ id });
  sql(db, 'DELETE FROM careers WHERE id = :id').run({ id });
}

export function insertDivision(
  db: Db,
  careerId: number,
  season: number,
  division: Division,
  tournamentId: number,
): void {
  sql(
    db,
    `INSERT INTO career_seasons (career_id, season, division, tournament_id)
     VALUES (:careerId, :season, :division, :tournamentId)`,
  ).run({ careerId, season, division, tournamentId });
}

export function tournamentIdOf(db: Db, careerId: number, season: number, division: Division): number {
  const id = sql<number>(
    db,
    'SELECT tournament_id FROM career_seasons WHERE career_id = :careerId AND season = :season AND division = :division',
  )
    .pluck()
    .get({ careerId, season, division });
  if (id === undefined) throw new Refusal('career.error.gone');
  return id;
}

/** A rival's player has none until his first match. */
export function conditionOf(db: Db, playerId: number): Condition | undefined {
  const query = 'SELECT energy, potential, growth FROM career_players WHERE player_id = :playerId';
  return sql<Condition>(db, query).get({ playerId });
}

/** What is left out is as at the start of a season. */
export function saveCondition(
  db: Db,
  playerId: number,
  { potential, energy = FULL_ENERGY, growth = 0 }: Pick<Condition, 'potential'> & Partial<Condition>,
): void {
  sql(
    db,
    `INSERT OR REPLACE INTO career_players (player_id, energy, potential, growth)
     VALUES (:playerId, :energy, :potential, :growth)`,
  ).run({ playerId, energy, potential, growth });
}
