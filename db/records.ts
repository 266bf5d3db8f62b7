import type { Side } from '../core/match/sides.ts';
import type { MatchFilter } from '../core/stats/filter.ts';
import type { RecordEntry } from '../core/stats/pages.ts';
import { ENTRIES_SHOWN } from '../core/stats/team-records.ts';
import { type Db, sql } from './connection.ts';
import { countedCondition, matchById, matchValues } from './match-list.ts';

const inBoxScores = (amount: string): string =>
  `SELECT match_id, side, player_id, ${amount} AS amount FROM appearances`;

/** Where each record is looked for. */
const CANDIDATES = {
  longestGame: 'SELECT match_id, NULL AS side, NULL AS player_id, seconds AS amount FROM score_sheets',
  fastestGoal: 'SELECT match_id, side, scorer_id AS player_id, seconds AS amount FROM goals',
  hardestShot: inBoxScores('hardest_shot'),
  goals: inBoxScores('goals'),
  assists: inBoxScores('first_assists + second_assists'),
  points: inBoxScores('goals + first_assists + second_assists'),
  saves: inBoxScores('saves'),
};

interface EntryRow {
  matchId: number;
  side: Side | null;
  playerId: number | null;
  name: string;
  amount: number;
}

/** The latest so many matches set a mark, which spares looking up the match of nearly every other line. */
const SAMPLE_MATCHES = 200;

/** The best few, and the earliest first among equals. A number is in the table's own units. */
export function bestEntries(db: Db, record: keyof typeof CANDIDATES, filter: MatchFilter): RecordEntry[] {
  const [order, asGoodAs] = record === 'fastestGoal' ? ['ASC', '<='] : ['DESC', '>='];
  const best = (condition: string, mark?: number): EntryRow[] =>
    sql<EntryRow>(
      db,
      `SELECT f.match_id AS matchId, f.side, f.player_id AS playerId, f.amount,
         (SELECT name FROM players WHERE id = f.player_id) AS name
       FROM (${CANDIDATES[record]}) f CROSS JOIN matches m ON m.id = f.match_id
       WHERE ${condition} AND f.amount > 0 AND ${countedCondition(filter)}
       ORDER BY f.amount ${order}, m.played_at, m.id LIMIT ${ENTRIES_SHOWN}`,
    ).all({ ...matchValues(filter), mark });
  const sample = best(`f.match_id IN (SELECT id FROM matches ORDER BY id DESC LIMIT ${SAMPLE_MATCHES})`);
  const mark = sample[ENTRIES_SHOWN - 1]?.amount;
  return best(mark === undefined ? 'true' : `f.amount ${asGoodAs} :mark`, mark).map(
    ({ matchId, side, playerId, name, amount }) => {
      const match = matchById(db, matchId);
      return { amount, match, team: side && match.teams[side], player: playerId === null ? null : { playerId, name } };
    },
  );
}
