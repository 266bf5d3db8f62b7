import type { Side } from '../core/match/sides.ts';
import type { MatchFilter } from '../core/stats/filter.ts';
import type { RecordEntry, RecordName } from '../core/stats/pages.ts';
import { ENTRIES_SHOWN } from '../core/stats/team-records.ts';
import { type Db, sql } from './connection.ts';
import { countedCondition, matchValues } from './match-list.ts';
import { matchById } from './match-rows.ts';

/** A table that records are looked for in, all in one pass. */
interface Source<Name extends RecordName> {
  table: string;
  holder: string;
  amounts: Record<Name, string>;
  lessIsBetter?: true;
}

const SHEETS = { table: 'score_sheets', holder: 'NULL, NULL', amounts: { longestGame: 'seconds' } };
const GOALS = {
  table: 'goals',
  holder: 'side, scorer_id',
  amounts: { fastestGoal: 'seconds' },
  lessIsBetter: true as const,
};
const BOX_SCORES = {
  table: 'appearances',
  holder: 'side, player_id',
  amounts: {
    hardestShot: 'hardest_shot',
    goals: 'goals',
    assists: 'first_assists + second_assists',
    points: 'goals + first_assists + second_assists',
    saves: 'saves',
  },
};

type PlayedRecord = keyof (typeof SHEETS.amounts & typeof GOALS.amounts & typeof BOX_SCORES.amounts);

interface EntryRow {
  record: RecordName;
  matchId: number;
  side: Side | null;
  playerId: number | null;
  name: string;
  amount: number;
}

/** The latest so many matches set the marks, which spares looking up the match of nearly every other line. */
const SAMPLE_MATCHES = 200;

/** The records that need more than a score: the best few, the earliest first among equals, in the table's own units. */
export function playedRecords(db: Db, filter: MatchFilter): Record<PlayedRecord, RecordEntry[]> {
  return { ...recordsIn(db, SHEETS, filter), ...recordsIn(db, GOALS, filter), ...recordsIn(db, BOX_SCORES, filter) };
}

function recordsIn<Name extends RecordName>(
  db: Db,
  source: Source<Name>,
  filter: MatchFilter,
): Record<Name, RecordEntry[]> {
  const names = Object.keys(source.amounts) as Name[];
  const best = (condition: string, marks = {}): Partial<Record<RecordName, EntryRow[]>> =>
    Object.groupBy(
      sql<EntryRow>(db, bestAmong(source, condition, filter)).all({ ...matchValues(filter), ...marks }),
      ({ record }) => record,
    );
  const sample = best(`match_id IN (SELECT id FROM matches ORDER BY id DESC LIMIT ${SAMPLE_MATCHES})`);
  const [asGoodAs, anyAmount] = source.lessIsBetter ? ['<=', Infinity] : ['>=', Number.MIN_VALUE];
  const found = best(
    names.map((name) => `${source.amounts[name]} ${asGoodAs} :${name}`).join(' OR '),
    Object.fromEntries(names.map((name) => [name, sample[name]?.[ENTRIES_SHOWN - 1]?.amount ?? anyAmount])),
  );
  const entries = names.map((name) => [name, (found[name] ?? []).map((row) => entryOf(db, row))]);
  return Object.fromEntries(entries);
}

function bestAmong<Name extends RecordName>(source: Source<Name>, condition: string, filter: MatchFilter): string {
  const { table, holder, amounts, lessIsBetter } = source;
  const names = Object.keys(amounts);
  const tops = names.map(
    (name) => `SELECT * FROM (SELECT '${name}' AS record, matchId, side, playerId, ${name} AS amount FROM counted
      WHERE amount > 0 ORDER BY amount ${lessIsBetter ? 'ASC' : 'DESC'}, playedAt, matchId, playerId
      LIMIT ${ENTRIES_SHOWN})`,
  );
  return `WITH lines (matchId, side, playerId, ${names}) AS (
      SELECT match_id, ${holder}, ${Object.values(amounts)} FROM ${table} WHERE ${condition}),
    counted AS MATERIALIZED (SELECT lines.*, m.played_at AS playedAt
      FROM lines CROSS JOIN matches m ON m.id = matchId WHERE ${countedCondition(filter)})
    SELECT *, (SELECT name FROM players WHERE id = playerId) AS name FROM (${tops.join(' UNION ALL ')})`;
}

function entryOf(db: Db, { matchId, side, playerId, name, amount }: EntryRow): RecordEntry {
  const match = matchById(db, matchId);
  return { amount, match, team: side && match.teams[side], player: playerId === null ? null : { playerId, name } };
}
