import type { BySide } from '../core/match/sides.ts';
import { Refusal } from '../core/refusal.ts';
import type { Pairing } from '../core/tournament/schedule.ts';
import type { Booking, Entrant } from '../core/tournament/tournament.ts';
import { type Db, sql } from './connection.ts';

export function tournamentOfFixture(db: Db, fixtureId: number): number {
  const id = sql<number>(db, 'SELECT tournament_id FROM fixtures WHERE id = :fixtureId').pluck().get({ fixtureId });
  if (id === undefined) throw new Refusal('desk.refusal.gameGone');
  return id;
}

type NewBooking = Pick<Booking, 'phase' | 'round'> & Partial<Pick<Booking, 'stage' | 'series'> & BySide<number>>;

/** `home` and `away` are the teams' ids, which a place in a bracket does without. */
export function insertBooking(db: Db, tournamentId: number, booking: NewBooking): number {
  const { phase, round, stage = 'group', series = null, home = null, away = null } = booking;
  const insert = sql(
    db,
    `INSERT INTO fixtures (tournament_id, phase, stage, series, round, home_team_id, away_team_id)
     VALUES (:tournamentId, :phase, :stage, :series, :round, :home, :away)`,
  );
  return Number(insert.run({ tournamentId, phase, stage, series, round, home, away }).lastInsertRowid);
}

export function moveGroupGame(db: Db, id: number, { round, home, away }: Pairing<number>): void {
  const move = sql(db, 'UPDATE fixtures SET round = :round, home_team_id = :home, away_team_id = :away WHERE id = :id');
  move.run({ id, round, home, away });
}

/** Takes it off the schedule. Its row stays, empty, while a set-aside game refers to it. */
export function dropBooking(db: Db, id: number): void {
  sql(db, 'DELETE FROM fixtures WHERE id = :id AND id NOT IN (SELECT fixture_id FROM set_aside_games)').run({ id });
  sql(
    db,
    `UPDATE fixtures SET home_team_id = NULL, away_team_id = NULL, turn = NULL, table_number = NULL
     WHERE id = :id AND coalesce(home_team_id, turn) IS NOT NULL`,
  ).run({ id });
}

export function clearTurn(db: Db, id: number): void {
  sql(db, 'UPDATE fixtures SET turn = NULL, table_number = NULL WHERE id = :id').run({ id });
}

export function linkMatch(db: Db, fixtureId: number, matchId: number | null): void {
  sql(db, 'UPDATE fixtures SET match_id = :matchId WHERE id = :fixtureId AND match_id IS NOT :matchId').run({
    fixtureId,
    matchId,
  });
}

export function listAsSetAside(db: Db, matchId: number, fixtureId: number): void {
  sql(db, 'INSERT INTO set_aside_games (match_id, fixture_id) VALUES (:matchId, :fixtureId)').run({
    matchId,
    fixtureId,
  });
}

export function unlistAsSetAside(db: Db, matchId: number): void {
  sql(db, 'DELETE FROM set_aside_games WHERE match_id = :matchId').run({ matchId });
}

export function teamIdsOf(game: BySide<Entrant>): BySide<number> {
  return { home: game.home.team.id, away: game.away.team.id };
}

/** By fixture: the round that a file gave it. */
export function listedRoundsOf(db: Db, tournamentId: number): Map<number, number> {
  const query =
    'SELECT id, listed_round FROM fixtures WHERE tournament_id = :tournamentId AND listed_round IS NOT NULL';
  return new Map(sql<[number, number]>(db, query).raw().all({ tournamentId }));
}

export function setListedRound(db: Db, id: number, round: number): void {
  sql(db, 'UPDATE fixtures SET listed_round = :round WHERE id = :id AND listed_round IS NOT :round').run({ id, round });
}
