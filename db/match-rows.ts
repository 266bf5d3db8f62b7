import { Refusal } from '../core/refusal.ts';
import type { MatchRow } from '../core/stats/match-row.ts';
import type { Team } from '../core/teams/team.ts';
import { type Db, sql } from './connection.ts';
import { type Keeping, keptValues } from './kept.ts';
import { teamReader } from './teams.ts';

type StoredMatch = Omit<MatchRow, 'teams' | 'people' | 'partners' | 'score'> &
  Record<`${'home' | 'away'}${'Team' | 'Goals'}`, number> &
  Record<`${'home' | 'away'}${'Person' | 'Partner'}`, string | null>;

const SELECT_MATCHES = `
  SELECT m.id, m.played_at AS playedAt, m.kind, m.tournament_id AS tournamentId, t.name AS tournament, m.stage,
    m.decided, m.source, m.status, m.home_team_id AS homeTeam, m.away_team_id AS awayTeam, m.home_goals AS homeGoals,
    m.away_goals AS awayGoals, m.home_person AS homePerson, m.away_person AS awayPerson,
    m.home_partner AS homePartner, m.away_partner AS awayPartner
  FROM matches m LEFT JOIN tournaments t ON t.id = m.tournament_id`;

function matchRow(stored: StoredMatch, teamOf: (teamId: number) => Team): MatchRow {
  const { id, playedAt, kind, tournamentId, tournament, stage, decided, source, status } = stored;
  return {
    id,
    playedAt,
    kind,
    tournamentId,
    tournament,
    stage,
    decided,
    source,
    status,
    teams: { home: teamOf(stored.homeTeam), away: teamOf(stored.awayTeam) },
    people: { home: stored.homePerson, away: stored.awayPerson },
    partners: { home: stored.homePartner, away: stored.awayPartner },
    score: { home: stored.homeGoals, away: stored.awayGoals },
  };
}

/** `clauses` follow the WHERE of a query on `matches m`. */
export function matchesWhere(db: Db, clauses: string, values: object): MatchRow[] {
  return matchRows(db, storedWhere(db, clauses, values));
}

export function matchById(db: Db, matchId: number): MatchRow {
  const [match] = matchesWhere(db, 'm.id = :matchId', { matchId });
  if (!match) throw new Refusal('stats.error.noMatch');
  return match;
}

const TOUCHED_BY: Keeping['touchedBy'] = {
  matches: (row) => `SELECT ${row}.id AS id`,
  tournaments: (row) => `SELECT id FROM matches WHERE tournament_id = ${row}.id`,
};

/** In the order of `ids`, without those that are gone. They are kept, because many screens go through all history. */
export function matchesByIds(db: Db, ids: readonly number[]): MatchRow[] {
  const read = (wanted: readonly number[]): (StoredMatch | undefined)[] => {
    const found = storedWhere(db, 'm.id IN (SELECT value FROM json_each(:ids))', { ids: JSON.stringify(wanted) });
    const byId = new Map(found.map((match) => [match.id, match]));
    return wanted.map((id) => byId.get(id));
  };
  const stored = db.inTransaction ? read(ids) : keptValues(db, { name: 'match', touchedBy: TOUCHED_BY }, ids, read);
  return matchRows(
    db,
    stored.filter((match) => match !== undefined),
  );
}

/** Reads the matches of all these rows in one query, each once. */
export function matchReader<Row extends { matchId: number }>(db: Db, rows: readonly Row[]): (row: Row) => MatchRow {
  const ids = [...new Set(rows.map(({ matchId }) => matchId))];
  const matches = new Map(matchesByIds(db, ids).map((match) => [match.id, match]));
  return ({ matchId }) => matches.get(matchId) ?? matchById(db, matchId);
}

function storedWhere(db: Db, clauses: string, values: object): StoredMatch[] {
  return sql<StoredMatch>(db, `${SELECT_MATCHES} WHERE ${clauses}`).all(values);
}

function matchRows(db: Db, stored: readonly StoredMatch[]): MatchRow[] {
  const teamOf = teamReader(db);
  return stored.map((match) => matchRow(match, teamOf));
}
