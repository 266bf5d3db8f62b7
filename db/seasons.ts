import { Refusal } from '../core/refusal.ts';
import { type Season, type SeasonRules, seasonRulesSchema } from '../core/season/season.ts';
import { type Db, sql } from './connection.ts';

/** Newest first. */
export function listSeasons(db: Db): Season[] {
  const tournaments = sql<number>(db, 'SELECT tournament_id FROM season_tournaments WHERE season_id = :id ORDER BY 1');
  return sql<{ id: number; points: string }>(db, 'SELECT id, name, points, best FROM seasons ORDER BY id DESC')
    .all()
    .map(({ id, points, ...row }) => ({
      id,
      ...seasonRulesSchema.parse({ ...row, points: JSON.parse(points) }),
      tournamentIds: tournaments.pluck().all({ id }),
    }));
}

export function seasonById(db: Db, id: number): Season {
  const season = listSeasons(db).find((listed) => listed.id === id);
  if (!season) throw new Refusal('club.refusal.seasonGone');
  return season;
}

/** Without `id` it is a new one. Gives its id. */
export function storeSeason(db: Db, { name, points, best }: SeasonRules, id?: number): number {
  const values = { id, name, points: JSON.stringify(points), best };
  if (id === undefined)
    return Number(
      sql(db, 'INSERT INTO seasons (name, points, best) VALUES (:name, :points, :best)').run(values).lastInsertRowid,
    );
  sql(
    db,
    `UPDATE seasons SET name = :name, points = :points, best = :best
     WHERE id = :id AND (name, points, best) IS NOT (:name, :points, :best)`,
  ).run(values);
  return id;
}

export function storeSeasonTournaments(db: Db, seasonId: number, tournamentIds: readonly number[]): void {
  const values = { seasonId, ids: JSON.stringify(tournamentIds) };
  sql(
    db,
    'DELETE FROM season_tournaments WHERE season_id = :seasonId AND tournament_id NOT IN (SELECT value FROM json_each(:ids))',
  ).run(values);
  sql(
    db,
    'INSERT OR IGNORE INTO season_tournaments (season_id, tournament_id) SELECT :seasonId, value FROM json_each(:ids)',
  ).run(values);
}

export function removeSeason(db: Db, id: number): void {
  sql(db, 'DELETE FROM seasons WHERE id = :id').run({ id });
}
