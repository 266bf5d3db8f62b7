import type { MatchFilter, Scope } from '../core/stats/filter.ts';
import type { InTournament, PlayerPage } from '../core/stats/pages.ts';
import {
  type GoalieRow,
  goalieRow,
  type Identity,
  QUALIFYING_SHARE,
  type SkaterRow,
  skaterRow,
} from '../core/stats/player-rows.ts';
import type { Role, Sums } from '../core/stats/statistics.ts';
import { sumsOf } from './appearances.ts';
import { type Db, sql } from './connection.ts';
import { type Keeping, keptValues } from './kept.ts';
import { countedCondition, matchValues } from './match-list.ts';
import { teamReader } from './teams.ts';

interface Summed {
  playerId: number;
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

export function skaterTotals(db: Db, filter: MatchFilter): SkaterRow[] {
  const { scope = 'main' } = filter;
  const isAllTime = countedCondition(filter) === countedCondition({ scope });
  const sums = isAllTime && !db.inTransaction ? allTimeSums(db, scope) : skaterSums(db, filter);
  return sums.map(skaterReader(db));
}

function skaterSums(db: Db, filter: MatchFilter, playerIds?: number[]): SummedSkater[] {
  const among = playerIds ? 'AND a.player_id IN (SELECT value FROM json_each(:playerIds))' : '';
  return sql<SummedSkater>(
    db,
    `SELECT ${sumsOf('skater')} ${countedAppearances('skater', filter)} ${among} GROUP BY a.player_id`,
  ).all({ ...matchValues(filter), playerIds: JSON.stringify(playerIds) });
}

const TOUCHED_BY: Keeping['touchedBy'] = {
  appearances: (row) => `SELECT ${row}.player_id AS id`,
  matches: (row) => `SELECT player_id AS id FROM appearances WHERE match_id = ${row}.id`,
};

function allTimeSums(db: Db, scope: Scope): SummedSkater[] {
  return keptSkaterSums(db, scope, sql<number>(db, 'SELECT id FROM players ORDER BY id').pluck().all());
}

/** After a game, only those who played in it are added up again. */
export function keptSkaterSums(db: Db, scope: Scope, playerIds: readonly number[]): SummedSkater[] {
  return keptValues(db, { name: `${scope}Sums`, touchedBy: TOUCHED_BY }, playerIds, (missing) => {
    const found = new Map(skaterSums(db, { scope }, missing).map((sums) => [sums.playerId, sums]));
    return missing.map((playerId) => found.get(playerId));
  }).filter((sums) => sums !== undefined);
}

export function goalieTotals(db: Db, filter: MatchFilter): GoalieRow[] {
  const identityOf = identityReader(db, 'goalie');
  const from = countedAppearances('goalie', filter);
  // Somebody is always in goal, so a team's time is the sum of its goalies'.
  const qualified = sql<number>(
    db,
    `SELECT player_id FROM (
       SELECT a.player_id, sum(a.seconds) / sum(sum(a.seconds)) OVER (PARTITION BY a.team_id) AS share
       ${from} GROUP BY a.player_id, a.team_id)
     WHERE round(share, 9) >= ${QUALIFYING_SHARE}`,
  )
    .pluck()
    .all(matchValues(filter));
  const qualifiedIds = new Set(qualified);
  return sql<Sums & Summed>(db, `SELECT ${sumsOf('goalie')} ${from} GROUP BY a.player_id`)
    .all(matchValues(filter))
    .map((sums) => goalieRow(identityOf(sums), sums, qualifiedIds.has(sums.playerId)));
}

/** All of one player's counted games: in total, with his usual role first, and by tournament. Nobody is ranked here. */
export function careerOf(db: Db, playerId: number): Pick<PlayerPage, 'totals' | 'asSkater' | 'asGoalie'> {
  const summed = <Summing, Row>(role: Role, grouping: string, rowOf: (sums: Summing) => Row): (Row & InTournament)[] =>
    sql<Summing & InTournament>(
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
