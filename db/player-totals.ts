import type { MatchFilter, Scope } from '../core/stats/filter.ts';
import type { InTournament, PlayerPage } from '../core/stats/pages.ts';
import {
  type GoalieRow,
  goalieRow,
  type Identity,
  qualifiedGoalies,
  type SkaterRow,
  skaterRow,
  type TimeInGoal,
} from '../core/stats/player-rows.ts';
import type { Role, Sums } from '../core/stats/statistics.ts';
import { sumsOf } from './appearances.ts';
import { type Db, sql } from './connection.ts';
import { type Keeping, keptValues } from './kept.ts';
import { countedCondition, matchValues } from './match-list.ts';
import { allPlayerIds } from './players.ts';
import { teamReader } from './teams.ts';

interface OfPlayer {
  playerId: number;
}

interface Summed extends OfPlayer {
  lastMatchId: number;
}

/** The FROM and WHERE that give one role's counted `appearances a`. */
function countedAppearances(role: Role, filter: MatchFilter): string {
  const own = [
    `a.role = '${role}'`,
    filter.teamId && '+a.team_id = :teamId',
    filter.person &&
      `(SELECT iif(a.side = 'home', :person IN (home_person_key, home_partner_key),
         :person IN (away_person_key, away_partner_key)) FROM matches WHERE id = a.match_id)`,
  ]
    .filter(Boolean)
    .join(' AND ');
  // A tournament is read match by match, whatever else is stored; all history in one pass, player by player.
  // Most matches count, so the list of those that do not is the quicker to search.
  return filter.tournamentId
    ? `FROM matches m CROSS JOIN appearances a INDEXED BY appearances_by_match ON a.match_id = m.id
       WHERE ${countedCondition(filter)} AND ${own}`
    : `FROM appearances a WHERE ${own}
       AND +a.match_id NOT IN (SELECT m.id FROM matches m WHERE (${countedCondition(filter)}) IS NOT TRUE)`;
}

function identityReader(db: Db, role: Role): (sums: Summed) => Identity {
  const teamOf = teamReader(db);
  const read = sql<Omit<Identity, 'team'> & { teamId: number }>(
    db,
    `SELECT p.id AS playerId, p.name, a.team_id AS teamId, a.number, a.position
     FROM appearances a JOIN players p ON p.id = a.player_id
     WHERE a.role = :role AND a.player_id = :playerId AND a.match_id = :lastMatchId`,
  );
  return ({ playerId, lastMatchId }) => {
    const last = read.get({ role, playerId, lastMatchId });
    if (!last) throw new Error(`Player ${playerId} has no line in match ${lastMatchId}`);
    const { teamId, ...identity } = last;
    return { ...identity, team: teamOf(teamId) };
  };
}

type SummedSkater = Sums & Summed & { gamesInDefence: number };

function skaterReader(db: Db): (sums: SummedSkater) => SkaterRow {
  const identityOf = identityReader(db, 'skater');
  return (sums) => {
    const identity = identityOf(sums);
    // One game out of position does not make a forward the best defender.
    const asForward = identity.position === 'D' ? 'F' : identity.position;
    return skaterRow({ ...identity, position: sums.gamesInDefence * 2 > sums.games ? 'D' : asForward }, sums);
  };
}

/** What to add up from one role's appearances. Its rows are grouped by player, and perhaps further. */
interface Summing {
  name: string;
  role: Role;
  columns: string;
  groups: string;
}

const SKATERS: Summing = { name: 'skaters', role: 'skater', columns: sumsOf('skater'), groups: 'a.player_id' };
const GOALIES: Summing = { name: 'goalies', role: 'goalie', columns: sumsOf('goalie'), groups: 'a.player_id' };
const TIME_IN_GOAL: Summing = {
  name: 'timeInGoal',
  role: 'goalie',
  columns: 'a.player_id AS playerId, a.team_id AS teamId, total(a.seconds) AS seconds',
  groups: 'a.player_id, a.team_id',
};

const TOUCHED_BY: Keeping['touchedBy'] = {
  appearances: (row) => `SELECT ${row}.player_id AS id`,
  matches: (row) => `SELECT player_id AS id FROM appearances WHERE match_id = ${row}.id`,
};

export function skaterTotals(db: Db, filter: MatchFilter): SkaterRow[] {
  return addUp<SummedSkater>(db, SKATERS, filter).map(skaterReader(db));
}

export function goalieTotals(db: Db, filter: MatchFilter): GoalieRow[] {
  const identityOf = identityReader(db, 'goalie');
  const qualified = qualifiedGoalies(addUp<TimeInGoal>(db, TIME_IN_GOAL, filter));
  return addUp<Sums & Summed>(db, GOALIES, filter).map((sums) =>
    goalieRow(identityOf(sums), sums, qualified.has(sums.playerId)),
  );
}

/** Has these players' all-time totals ready. */
export function keepTotals(db: Db, playerIds: readonly number[]): void {
  for (const summing of [SKATERS, GOALIES, TIME_IN_GOAL]) keptSums(db, summing, 'main', playerIds);
}

function addUp<Row extends OfPlayer>(db: Db, summing: Summing, filter: MatchFilter): Row[] {
  const { scope = 'main' } = filter;
  const isAllTime = countedCondition(filter) === countedCondition({ scope });
  if (!isAllTime || db.inTransaction) return freshSums(db, summing, filter);
  return keptSums(db, summing, scope, allPlayerIds(db));
}

/** After a game, only those who played in it are added up again. */
function keptSums<Row extends OfPlayer>(db: Db, summing: Summing, scope: Scope, playerIds: readonly number[]): Row[] {
  return keptValues(db, { name: scope + summing.name, touchedBy: TOUCHED_BY }, playerIds, (missing) => {
    const found = Map.groupBy(freshSums<Row>(db, summing, { scope }, missing), ({ playerId }) => playerId);
    return missing.map((playerId) => found.get(playerId) ?? []);
  }).flat();
}

function freshSums<Row>(db: Db, { role, columns, groups }: Summing, filter: MatchFilter, playerIds?: number[]): Row[] {
  const among = playerIds ? 'AND a.player_id IN (SELECT value FROM json_each(:playerIds))' : '';
  return sql<Row>(db, `SELECT ${columns} ${countedAppearances(role, filter)} ${among} GROUP BY ${groups}`).all({
    ...matchValues(filter),
    playerIds: JSON.stringify(playerIds),
  });
}

/** All of one player's counted games: in total, with his usual role first, and by tournament. Nobody is ranked here. */
export function careerOf(db: Db, playerId: number): Pick<PlayerPage, 'totals' | 'asSkater' | 'asGoalie'> {
  const summed = <Added, Row>(role: Role, grouping: string, rowOf: (sums: Added) => Row): (Row & InTournament)[] =>
    sql<Added & InTournament>(
      db,
      `SELECT ${sumsOf(role)}, t.id AS tournamentId, t.name AS tournament, m.kind
       FROM appearances a CROSS JOIN matches m ON m.id = a.match_id LEFT JOIN tournaments t ON t.id = m.tournament_id
       WHERE a.role = :role AND a.player_id = :playerId AND m.status = 'counted'
       GROUP BY ${grouping} ORDER BY lastMatchId DESC`,
    )
      .all({ role, playerId })
      .map((sums) => ({
        ...rowOf(sums),
        tournamentId: sums.tournamentId,
        tournament: sums.tournament,
        kind: sums.kind,
      }));
  const skaterOf = skaterReader(db);
  const identityOf = identityReader(db, 'goalie');
  const goalieOf = (sums: Sums & Summed): GoalieRow => goalieRow(identityOf(sums), sums, false);
  const totals = [...summed('skater', 'a.role', skaterOf), ...summed('goalie', 'a.role', goalieOf)];
  return {
    totals: totals.sort((a, b) => b.games - a.games),
    asSkater: summed('skater', 't.id, a.team_id', skaterOf),
    asGoalie: summed('goalie', 't.id, a.team_id', goalieOf),
  };
}
