import { Refusal } from '../core/refusal.ts';
import type { PlayedBy } from '../core/tournament/entry.ts';
import { type PackedTournament, pack, type TournamentRow, unpack } from '../core/tournament/packed.ts';
import { phaseSchema } from '../core/tournament/plan/plan.ts';
import { rulesSchema } from '../core/tournament/rules.ts';
import { PROCEDURE, type Tournament, type Withdrawal } from '../core/tournament/tournament.ts';
import { type Db, sql } from './connection.ts';
import { TEAM_AS_JSON } from './teams.ts';

type Heading = Pick<Tournament, 'careerId' | 'name' | 'rules' | 'createdAt' | 'venue' | 'tables'>;
type Row = Omit<Heading, 'rules'> & { rules: string; phases: string; procedure: number; archived: number };

const phasesSchema = phaseSchema.array();

const ENTRANT = `json_object('team', ${TEAM_AS_JSON}, 'seed', seed, 'person', person, 'level', own.level, 'style', own.style,
  'withdrawal', json(withdrawal))`;
const BOOKING = `json_array(own.id, own.phase, own.stage, own.round, own.series, own.turn, own.table_number, m.id, m.decided,
  m.source, m.played_at, coalesce(m.home_team_id, own.home_team_id), coalesce(m.away_team_id, own.away_team_id),
  m.home_goals, m.away_goals)`;

export function tournamentById(db: Db, id: number): Tournament {
  return unpack(packedTournament(db, id)).tournament;
}

/** One read transaction, so that another process cannot write between the queries. */
export function packedTournament(db: Db, id: number): PackedTournament {
  const list = (item: string, from: string): string =>
    sql<string>(db, `SELECT json_group_array(${item}) FROM ${from} WHERE own.tournament_id = :id`)
      .pluck()
      .get({ id }) ?? '[]';
  return db.transaction(() =>
    pack(
      rowOf(db, id),
      list(ENTRANT, 'entrants own JOIN teams t ON t.id = own.team_id'),
      list(BOOKING, 'fixtures own LEFT JOIN matches m ON m.id = own.match_id'),
      list(BOOKING, 'set_aside_games s JOIN fixtures own ON own.id = s.fixture_id JOIN matches m ON m.id = s.match_id'),
    ),
  )();
}

function rowOf(db: Db, id: number): TournamentRow {
  const row = sql<Row>(
    db,
    `SELECT career_id AS careerId, name, rules, phases, procedure, venue, tables, archived, created_at AS createdAt
     FROM tournaments WHERE id = :id`,
  ).get({ id });
  if (!row) throw new Refusal('desk.refusal.tournamentGone');
  return {
    ...row,
    id,
    rules: rulesSchema.parse(JSON.parse(row.rules)),
    phases: phasesSchema.parse(JSON.parse(row.phases)),
    archived: row.archived === 1,
  };
}

/** Every tournament but the careers' seasons, newest first. */
export function tournamentNames(db: Db): { id: number; name: string }[] {
  return sql<{ id: number; name: string }>(
    db,
    'SELECT id, name FROM tournaments WHERE career_id IS NULL ORDER BY id DESC',
  ).all();
}

/** It has no phases yet: they may name its entrants. */
export function insertTournament(db: Db, heading: Heading): number {
  const insert = sql(
    db,
    `INSERT INTO tournaments (career_id, name, rules, procedure, venue, tables, created_at)
     VALUES (:careerId, :name, :rules, :procedure, :venue, :tables, :createdAt)`,
  );
  return Number(insert.run({ ...heading, rules: JSON.stringify(heading.rules), procedure: PROCEDURE }).lastInsertRowid);
}

export function updateTournament(db: Db, { id, name, rules, phases, archived, venue, tables }: Tournament): void {
  sql(
    db,
    `UPDATE tournaments SET (name, rules, phases, archived, venue, tables) = (:name, :rules, :phases, :archived, :venue, :tables)
     WHERE id = :id AND (name, rules, phases, archived, venue, tables) IS NOT (:name, :rules, :phases, :archived, :venue, :tables)`,
  ).run({
    id,
    name,
    rules: JSON.stringify(rules),
    phases: JSON.stringify(phasesSchema.parse(phases)),
    archived: Number(archived),
    venue,
    tables,
  });
}

export function removeTournament(db: Db, id: number): void {
  sql(db, 'DELETE FROM tournaments WHERE id = :id').run({ id });
}

/** It takes the next seed. */
export function insertEntrant(db: Db, tournamentId: number, teamId: number, { person, level, style }: PlayedBy): void {
  sql(
    db,
    `INSERT INTO entrants (tournament_id, team_id, seed, person, level, style)
     SELECT :tournamentId, :teamId, count(*) + 1, :person, :level, :style FROM entrants WHERE tournament_id = :tournamentId`,
  ).run({ tournamentId, teamId, person, level, style });
}

export function setPlayedBy(db: Db, tournamentId: number, teamId: number, { person, level, style }: PlayedBy): void {
  sql(
    db,
    `UPDATE entrants SET person = :person, level = :level, style = :style
     WHERE tournament_id = :tournamentId AND team_id = :teamId AND (person, level, style) IS NOT (:person, :level, :style)`,
  ).run({ tournamentId, teamId, person, level, style });
}

export function setWithdrawal(db: Db, tournamentId: number, teamId: number, withdrawal: Withdrawal | null): void {
  sql(
    db,
    `UPDATE entrants SET withdrawal = :withdrawal
     WHERE tournament_id = :tournamentId AND team_id = :teamId AND withdrawal IS NOT :withdrawal`,
  ).run({ tournamentId, teamId, withdrawal: withdrawal && JSON.stringify(withdrawal) });
}
