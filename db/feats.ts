import type { Side } from '../core/match/sides.ts';
import type { MatchFilter } from '../core/stats/filter.ts';
import type { Feat } from '../core/stats/pages.ts';
import { FEATS_SHOWN } from '../core/stats/team-feats.ts';
import { type Db, sql } from './connection.ts';
import { countedCondition, matchById, matchValues } from './match-list.ts';

const inBoxScores = (figure: string): string =>
  `SELECT match_id, side, player_id, ${figure} AS figure FROM appearances`;

/** Where each record is looked for. */
const CANDIDATES = {
  longestGame: 'SELECT match_id, NULL AS side, NULL AS player_id, seconds AS figure FROM score_sheets',
  fastestGoal: 'SELECT match_id, side, scorer_id AS player_id, seconds AS figure FROM goals',
  hardestShot: inBoxScores('hardest_shot'),
  goals: inBoxScores('goals'),
  assists: inBoxScores('first_assists + second_assists'),
  points: inBoxScores('goals + first_assists + second_assists'),
  saves: inBoxScores('saves'),
};

interface FeatRow {
  matchId: number;
  side: Side | null;
  playerId: number | null;
  name: string;
  figure: number;
}

/** The best few, and the earliest first among equals. A figure is in the table's own units. */
export function bestFeats(db: Db, record: keyof typeof CANDIDATES, filter: MatchFilter): Feat[] {
  return sql<FeatRow>(
    db,
    `SELECT f.match_id AS matchId, f.side, f.player_id AS playerId, f.figure,
       (SELECT name FROM players WHERE id = f.player_id) AS name
     FROM (${CANDIDATES[record]}) f CROSS JOIN matches m ON m.id = f.match_id
     WHERE f.figure > 0 AND ${countedCondition(filter)}
     ORDER BY f.figure ${record === 'fastestGoal' ? 'ASC' : 'DESC'}, m.played_at, m.id LIMIT ${FEATS_SHOWN}`,
  )
    .all(matchValues(filter))
    .map(({ matchId, side, playerId, name, figure }) => {
      const match = matchById(db, matchId);
      return { figure, match, team: side && match.teams[side], player: playerId === null ? null : { playerId, name } };
    });
}
