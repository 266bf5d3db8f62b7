import type { MatchFilter } from '../core/stats/filter.ts';
import { type Db, sql } from './connection.ts';
import { countedCondition, matchValues } from './match-list.ts';

/** Who a team's goals went to. The last four add up to `goals`. */
interface TeamGoals {
  teamId: number;
  games: number;
  goals: number;
  skaterGoals: number;
  goalieGoals: number;
  teamOnlyGoals: number;
  /** In the score but on no list: typed in without scorers, a shoot-out's, a forfeit's. */
  unlistedGoals: number;
}

export function teamGoals(db: Db, filter: MatchFilter): TeamGoals[] {
  const sideOf = (side: 'home' | 'away'): string =>
    `SELECT m.id, '${side}' AS side, m.${side}_team_id AS team_id, m.${side}_goals AS goals
     FROM matches m WHERE ${countedCondition(filter)}`;
  const scoredBy = (role: string): string =>
    `(SELECT total(a.goals) FROM appearances a INDEXED BY appearances_by_match
      WHERE a.match_id = s.id AND a.side = s.side AND a.role = '${role}')`;
  const listed = 'SELECT count(*) FROM goals g WHERE g.match_id = s.id AND g.side = s.side';
  return sql<TeamGoals>(
    db,
    `SELECT s.team_id AS teamId, count(*) AS games, sum(s.goals) AS goals, sum(${scoredBy('skater')}) AS skaterGoals,
       sum(${scoredBy('goalie')}) AS goalieGoals, sum((${listed} AND +g.scorer_id IS NULL)) AS teamOnlyGoals,
       sum(s.goals - (${listed})) AS unlistedGoals
     FROM (${sideOf('home')} UNION ALL ${sideOf('away')}) s
     ${filter.teamId ? 'WHERE s.team_id = :teamId' : ''}
     GROUP BY s.team_id ORDER BY 3 DESC, 1`,
  ).all(matchValues(filter));
}
