import type { BySide } from '../core/match/sides.ts';
import { Refusal } from '../core/refusal.ts';
import type { Pairing } from '../core/tournament/schedule.ts';
import type { Stage } from '../core/tournament/stage.ts';
import {
  type Berth,
  type Entrant,
  type Fixture,
  isPlayed,
  type Played,
  type Result,
  type Tournament,
} from '../core/tournament/tournament.ts';
import { type Db, sql } from './connection.ts';

interface Row extends Omit<Result, 'score'> {
  id: number;
  stage: Stage;
  round: number;
  series: number | null;
  homeId: number | null;
  awayId: number | null;
  homeGoals: number;
  awayGoals: number;
}

const COLUMNS = `f.id, f.stage, f.round, f.series, m.id AS matchId, m.decided, m.source, m.played_at AS playedAt,
  coalesce(m.home_team_id, f.home_team_id) AS homeId, coalesce(m.away_team_id, f.away_team_id) AS awayId,
  m.home_goals AS homeGoals, m.away_goals AS awayGoals`;

export function fixturesOf(
  db: Db,
  tournamentId: number,
  entrants: readonly Entrant[],
): Pick<Tournament, 'group' | 'berths' | 'playoffGames'> {
  const rows = sql<Row>(
    db,
    `SELECT ${COLUMNS} FROM fixtures f LEFT JOIN matches m ON m.id = f.match_id
     WHERE f.tournament_id = ? ORDER BY f.round, f.id`,
  ).all(tournamentId);
  const games = gamesIn(rows, entrants);
  return {
    group: games.filter((game) => game.stage === 'group'),
    berths: rows.flatMap(({ id, stage, series, round }) => (series === null ? [] : [{ id, stage, series, round }])),
    playoffGames: games.filter((game) => game.stage !== 'group').filter(isPlayed),
  };
}

/** Newest first, each under the id of the fixture where it stood. */
export function setAsideGamesOf(db: Db, { id, entrants }: Tournament): Played[] {
  const rows = sql<Row>(
    db,
    `SELECT ${COLUMNS} FROM set_aside_games s JOIN fixtures f ON f.id = s.fixture_id JOIN matches m ON m.id = s.match_id
     WHERE f.tournament_id = ? ORDER BY m.id DESC`,
  ).all(id);
  return gamesIn(rows, entrants).filter(isPlayed);
}

export function tournamentOfFixture(db: Db, fixtureId: number): number {
  const id = sql<number>(db, 'SELECT tournament_id FROM fixtures WHERE id = ?').pluck().get(fixtureId);
  if (id === undefined) throw new Refusal('desk.refusal.gameGone');
  return id;
}

/** `home` and `away` are the teams' ids. */
export function insertGroupGame(db: Db, tournamentId: number, { round, home, away }: Pairing<number>): number {
  const insert = sql(
    db,
    "INSERT INTO fixtures (tournament_id, stage, round, home_team_id, away_team_id) VALUES (?, 'group', ?, ?, ?)",
  );
  return Number(insert.run(tournamentId, round, home, away).lastInsertRowid);
}

export function insertBerth(db: Db, tournamentId: number, { stage, series, round }: Omit<Berth, 'id'>): void {
  sql(db, 'INSERT INTO fixtures (tournament_id, stage, series, round) VALUES (?, ?, ?, ?)').run(
    tournamentId,
    stage,
    series,
    round,
  );
}

export function moveGroupGame(db: Db, fixtureId: number, { round, home, away }: Pairing<number>): void {
  sql(db, 'UPDATE fixtures SET round = ?, home_team_id = ?, away_team_id = ? WHERE id = ?').run(
    round,
    home,
    away,
    fixtureId,
  );
}

export function linkMatch(db: Db, fixtureId: number, matchId: number | null): void {
  sql(db, 'UPDATE fixtures SET match_id = :matchId WHERE id = :fixtureId AND match_id IS NOT :matchId').run({
    fixtureId,
    matchId,
  });
}

export function listAsSetAside(db: Db, matchId: number, fixtureId: number): void {
  sql(db, 'INSERT INTO set_aside_games (match_id, fixture_id) VALUES (?, ?)').run(matchId, fixtureId);
}

export function unlistAsSetAside(db: Db, matchId: number): void {
  sql(db, 'DELETE FROM set_aside_games WHERE match_id = ?').run(matchId);
}

export function teamIdsOf(game: BySide<Entrant>): BySide<number> {
  return { home: game.home.team.id, away: game.away.team.id };
}

/** Leaves out the berths that hold no match. */
function gamesIn(rows: readonly Row[], entrants: readonly Entrant[]): Fixture[] {
  const byTeam = new Map<number | null, Entrant>(entrants.map((entrant) => [entrant.team.id, entrant]));
  return rows.flatMap(
    ({ id, stage, round, homeId, awayId, homeGoals, awayGoals, matchId, decided, source, playedAt }) => {
      const [home, away] = [byTeam.get(homeId), byTeam.get(awayId)];
      const result = { score: { home: homeGoals, away: awayGoals }, decided, source, matchId, playedAt };
      return home && away ? [{ id, stage, round, home, away, result: matchId ? result : null, annulled: false }] : [];
    },
  );
}
