import type { BySide } from '../core/match/sides.ts';
import type { Line } from '../core/stats/line.ts';
import { HAT_TRICK_GOALS } from '../core/stats/measures.ts';
import { COUNT_NAMES, type Count, countingOf, type Role } from '../core/stats/statistics.ts';
import { type Db, sql } from './connection.ts';

const columnOf = (count: Count): string => count.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Selects a `Line` from `appearances a JOIN players p`. */
export const LINE = `a.player_id AS playerId, p.name, a.number, a.position, a.role, a.side,
  ${COUNT_NAMES.map((count) => `a.${columnOf(count)} AS ${count}`).join(', ')}`;

const SKATER_TALLIES = `count(*) FILTER (WHERE a.goals >= ${HAT_TRICK_GOALS}) AS hatTricks,
  count(*) FILTER (WHERE a.position = 'D') AS gamesInDefence, count(*) FILTER (WHERE a.shots IS NULL) AS typedGames,
  total(a.goals) FILTER (WHERE a.shots IS NULL) AS typedGoals,
  total(a.first_assists + a.second_assists) FILTER (WHERE a.shots IS NULL) AS typedAssists`;

/** Selects one role's `Sums` from a group of `appearances a`. */
export function sumsOf(role: Role): string {
  return [
    'a.player_id AS playerId, max(a.match_id) AS lastMatchId, count(*) AS games',
    ...COUNT_NAMES.filter((count) => countingOf(count).roles.includes(role)).map(
      (count) => `${countingOf(count).total ?? 'sum'}(a.${columnOf(count)}) AS ${count}`,
    ),
    ...(role === 'skater' ? [SKATER_TALLIES] : []),
  ].join(', ');
}

export function insertLines(db: Db, matchId: number, teams: BySide<number>, lines: readonly Line[]): void {
  const insert = sql(
    db,
    `INSERT INTO appearances (role, player_id, match_id, team_id, side, number, position, ${COUNT_NAMES.map(columnOf)})
     VALUES (:role, :playerId, :matchId, :teamId, :side, :number, :position, ${COUNT_NAMES.map((count) => `:${count}`)})`,
  );
  for (const line of lines) insert.run({ ...line, matchId, teamId: teams[line.side] });
}
