import type { CombinationName } from '../core/combinations/book.ts';
import type { CombinationCount } from '../core/combinations/counts.ts';
import type { MatchFilter } from '../core/stats/filter.ts';
import { type Db, sql } from './connection.ts';
import { countedCondition, matchValues } from './match-list.ts';

const MOST_FIRST = 'GROUP BY g.combination ORDER BY goals DESC, max(m.played_at) DESC, g.combination';

/** In counted games, the commonest first. */
export function combinationsOfPlayer(db: Db, playerId: number): CombinationCount[] {
  return sql<CombinationCount>(
    db,
    `SELECT g.combination, count(*) AS goals FROM goals g CROSS JOIN matches m ON m.id = g.match_id
     WHERE g.scorer_id = :playerId AND g.combination IS NOT NULL AND m.status = 'counted' ${MOST_FIRST}`,
  ).all({ playerId });
}

/** The goals of the sides that the person played. */
export function combinationsOfPerson(db: Db, person: string): CombinationCount[] {
  const filter: MatchFilter = { scope: 'all', person };
  return sql<CombinationCount>(
    db,
    `SELECT g.combination, count(*) AS goals FROM matches m CROSS JOIN goals g ON m.id = g.match_id
     WHERE g.combination IS NOT NULL AND ${countedCondition(filter)}
       AND iif(g.side = 'home', :person IN (m.home_person_key, m.home_partner_key),
         :person IN (m.away_person_key, m.away_partner_key)) ${MOST_FIRST}`,
  ).all(matchValues(filter));
}

export interface ScorersCount {
  name: string;
  teamId: number;
  combination: CombinationName;
  goals: number;
}

/** For each scorer and the team that he scored for. */
export function combinationsByScorer(db: Db, filter: MatchFilter): ScorersCount[] {
  return sql<ScorersCount>(
    db,
    `SELECT p.name, iif(g.side = 'home', m.home_team_id, m.away_team_id) AS teamId, g.combination, count(*) AS goals
     FROM matches m CROSS JOIN goals g ON m.id = g.match_id JOIN players p ON p.id = g.scorer_id
     WHERE g.combination IS NOT NULL AND ${countedCondition(filter)}
     GROUP BY p.id, teamId, g.combination ORDER BY goals DESC, p.name, g.combination`,
  ).all(matchValues(filter));
}
