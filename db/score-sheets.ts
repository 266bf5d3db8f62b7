import type { Level } from '../core/match/setup.ts';
import type { BySide } from '../core/match/sides.ts';
import type { LineUps, StoredPlay } from '../core/stats/credits.ts';
import type { Line } from '../core/stats/line.ts';
import type { GoalRef, ScoredGoal } from '../core/stats/pages.ts';
import type { Role } from '../core/stats/statistics.ts';
import { LINE } from './appearances.ts';
import { type Db, sql } from './connection.ts';

export interface ScoreSheet {
  minutes: number;
  seconds: number;
  levels: BySide<Level | null>;
  starters: LineUps<number>;
  plays: StoredPlay[];
}

type SheetRow = Pick<ScoreSheet, 'minutes' | 'seconds'> & ScoreSheet['levels'] & Record<'starters' | 'plays', string>;

/** Null for a typed result. */
export function scoreSheetOf(db: Db, matchId: number): ScoreSheet | null {
  const row = sql<SheetRow>(
    db,
    `SELECT minutes, seconds, home_level AS home, away_level AS away, line_ups AS starters, plays
     FROM score_sheets WHERE match_id = :matchId`,
  ).get({ matchId });
  if (!row) return null;
  const { minutes, seconds, home, away } = row;
  return { minutes, seconds, levels: { home, away }, starters: JSON.parse(row.starters), plays: JSON.parse(row.plays) };
}

export function clipOf(db: Db, goal: GoalRef): Uint8Array | undefined {
  return sql<Uint8Array>(db, 'SELECT clip FROM clips WHERE match_id = :matchId AND ordinal = :ordinal')
    .pluck()
    .get(goal);
}

const LATEST_FIRST = 'ORDER BY m.played_at DESC, m.id DESC';

export function linesOf(db: Db, matchId: number): Line[] {
  return sql<Line>(
    db,
    `SELECT ${LINE} FROM appearances a JOIN players p ON p.id = a.player_id WHERE a.match_id = :matchId
     ORDER BY a.position = 'G', a.position = 'D', a.number NULLS LAST, a.player_id`,
  ).all({ matchId });
}

/** A player's counted games, the latest first. */
export function linesBy(db: Db, playerId: number, role: Role): (Line & { matchId: number })[] {
  return sql<Line & { matchId: number }>(
    db,
    `SELECT ${LINE}, a.match_id AS matchId
     FROM appearances a CROSS JOIN matches m ON m.id = a.match_id JOIN players p ON p.id = a.player_id
     WHERE a.role = :role AND a.player_id = :playerId AND m.status = 'counted' ${LATEST_FIRST}`,
  ).all({ role, playerId });
}

/** A player's last few counted games that were played on the table, the latest first. */
export function lastGamesOnIce(db: Db, playerId: number, role: Role, limit: number): number[] {
  return sql<number>(
    db,
    `SELECT m.id FROM appearances a CROSS JOIN matches m ON m.id = a.match_id
     WHERE a.role = :role AND a.player_id = :playerId AND a.shots IS NOT NULL AND m.status = 'counted'
     ${LATEST_FIRST} LIMIT :limit`,
  )
    .pluck()
    .all({ role, playerId, limit });
}

/** A player's goals in counted games, the latest first. */
export function goalsBy(db: Db, playerId: number): Omit<ScoredGoal, 'match'>[] {
  return sql<Omit<ScoredGoal, 'match' | 'assists'> & Record<'first' | 'second', string | null>>(
    db,
    `SELECT g.match_id AS matchId, g.ordinal, g.side, g.seconds, g.speed,
       (SELECT name FROM players WHERE id = g.first_assist_id) AS first,
       (SELECT name FROM players WHERE id = g.second_assist_id) AS second
     FROM goals g CROSS JOIN matches m ON m.id = g.match_id
     WHERE g.scorer_id = :playerId AND m.status = 'counted' ${LATEST_FIRST}, g.ordinal DESC`,
  )
    .all({ playerId })
    .map(({ first, second, ...goal }) => ({ ...goal, assists: [first, second].filter((name) => name !== null) }));
}
