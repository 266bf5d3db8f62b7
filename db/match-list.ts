import {
  type HistoryChoices,
  type HonoursQuery,
  KINDS_IN_SCOPE,
  type MatchFilter,
  type MatchQuery,
} from '../core/stats/filter.ts';
import { type MatchRow, personKey } from '../core/stats/match-row.ts';
import { type Db, sql } from './connection.ts';
import { matchesByIds, matchesWhere } from './match-rows.ts';
import { teamReader } from './teams.ts';

const DAY = "iif(length(m.played_at) = 10, m.played_at, date(m.played_at, 'localtime'))";

/** A condition on `matches m` that takes `matchValues(filter)`. It says nothing of a match's status. */
function matchCondition(filter: MatchFilter): string {
  const kinds = KINDS_IN_SCOPE[filter.scope ?? 'main'].map((kind) => `'${kind}'`);
  const conditions = [
    filter.tournamentId && 'm.tournament_id = :tournamentId',
    // The plus keeps the planner on the tournament's few matches, and off the team's many.
    filter.teamId &&
      (filter.tournamentId
        ? ':teamId IN (+m.home_team_id, +m.away_team_id)'
        : '(m.home_team_id = :teamId OR m.away_team_id = :teamId)'),
    !filter.tournamentId && (filter.scope || !filter.teamId) && `m.kind IN (${kinds.join()})`,
    filter.stage && (filter.stage === 'playoffs' ? "m.stage <> 'group'" : 'm.stage = :stage'),
    filter.person && ':person IN (m.home_person_key, m.away_person_key, m.home_partner_key, m.away_partner_key)',
    filter.from && `${DAY} >= :from`,
    filter.to && `${DAY} <= :to`,
  ];
  return conditions.filter(Boolean).join(' AND ');
}

export function countedCondition(filter: MatchFilter): string {
  return `m.status = 'counted' AND ${matchCondition(filter)}`;
}

export function matchValues(filter: MatchFilter): object {
  return { ...filter, person: filter.person && personKey(filter.person) };
}

/** Annulled and set-aside matches are listed too, with their status. Without `page`, all of them. */
export function listMatches(db: Db, query: MatchQuery, page = { offset: 0, limit: -1 }): MatchRow[] {
  const direction = query.oldestFirst ? 'ASC' : 'DESC';
  return matchesWhere(
    db,
    `${matchCondition(query)} ORDER BY m.played_at ${direction}, m.id ${direction} LIMIT :limit OFFSET :offset`,
    { ...matchValues(query), ...page },
  );
}

/** The oldest first. */
export function countedMatches(db: Db, filter: MatchFilter): MatchRow[] {
  return matchesByIds(db, countedMatchIds(db, filter));
}

export function countedMatchIds(db: Db, filter: MatchFilter): number[] {
  const text = `SELECT m.id FROM matches m WHERE ${countedCondition(filter)} ORDER BY m.played_at, m.id`;
  return sql<number>(db, text).pluck().all(matchValues(filter));
}

export function countMatches(db: Db, filter: MatchFilter): number {
  const text = `SELECT count(*) FROM matches m WHERE ${matchCondition(filter)}`;
  return sql<number>(db, text).pluck().get(matchValues(filter)) ?? 0;
}

export function historyChoices(db: Db, filter: MatchFilter): HistoryChoices {
  const values = matchValues(filter);
  const from = `FROM matches m WHERE ${matchCondition(filter)}`;
  const tournaments = sql<{ id: number; name: string }>(
    db,
    `SELECT id, name FROM tournaments WHERE id IN (SELECT m.tournament_id ${from}) ORDER BY id DESC`,
  );
  const teams = sql<number>(db, `SELECT m.home_team_id ${from} UNION SELECT m.away_team_id ${from}`);
  // Beside max(), SQLite gives the name from that same row: a person's latest spelling.
  const people = sql<string>(
    db,
    `SELECT name, max(played_at) FROM (
       SELECT m.home_person AS name, m.home_person_key AS person, m.played_at ${from}
       UNION ALL SELECT m.away_person, m.away_person_key, m.played_at ${from}
       UNION ALL SELECT m.home_partner, m.home_partner_key, m.played_at ${from}
       UNION ALL SELECT m.away_partner, m.away_partner_key, m.played_at ${from})
     WHERE person IS NOT NULL GROUP BY person ORDER BY person`,
  );
  return {
    tournaments: tournaments.all(values),
    teams: teams.pluck().all(values).map(teamReader(db)),
    people: people.pluck().all(values),
  };
}

/** The tournaments that these counted matches belong to, by the last of them, the latest first. */
export function tournamentsAmong(db: Db, query: HonoursQuery): { tournamentId: number; playedAt: string }[] {
  const withPlayer = 'AND m.id IN (SELECT match_id FROM appearances WHERE player_id = :playerId)';
  return sql<{ tournamentId: number; playedAt: string }>(
    db,
    `SELECT m.tournament_id AS tournamentId, max(m.played_at) AS playedAt FROM matches m
     WHERE m.tournament_id IS NOT NULL AND ${countedCondition(query)} ${query.playerId ? withPlayer : ''}
     GROUP BY m.tournament_id ORDER BY playedAt DESC, tournamentId DESC`,
  ).all(matchValues(query));
}

export function teamsPlayedFor(db: Db, playerId: number): { tournamentId: number | null; teamId: number }[] {
  return sql<{ tournamentId: number | null; teamId: number }>(
    db,
    `SELECT DISTINCT m.tournament_id AS tournamentId, a.team_id AS teamId
     FROM appearances a JOIN matches m ON m.id = a.match_id
     WHERE a.player_id = :playerId AND ${countedCondition({ scope: 'all' })}`,
  ).all({ playerId });
}
