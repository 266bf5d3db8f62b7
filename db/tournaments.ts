import { Refusal } from '../core/refusal.ts';
import type { PlayedBy } from '../core/tournament/entry.ts';
import { phaseSchema } from '../core/tournament/plan/plan.ts';
import { rulesSchema } from '../core/tournament/rules.ts';
import {
  type Entrant,
  PROCEDURE,
  type Tournament,
  type Withdrawal,
  withdrawalSchema,
} from '../core/tournament/tournament.ts';
import { type Db, sql } from './connection.ts';
import { bookingsOf } from './fixtures.ts';
import { teamById } from './teams.ts';

type Heading = Pick<Tournament, 'careerId' | 'name' | 'rules' | 'createdAt' | 'venue' | 'tables'>;
type Row = Omit<Heading, 'rules'> & { rules: string; phases: string; procedure: number; archived: number };

const phasesSchema = phaseSchema.array();

export function tournamentById(db: Db, id: number): Tournament {
  // One read transaction, so that another process cannot write between the queries.
  return db.transaction(() => {
    const row = sql<Row>(
      db,
      `SELECT career_id AS careerId, name, rules, phases, procedure, venue, tables, archived, created_at AS createdAt
       FROM tournaments WHERE id = :id`,
    ).get({ id });
    if (!row) throw new Refusal('desk.refusal.tournamentGone');
    const entrants = entrantsOf(db, id);
    return {
      ...row,
      id,
      rules: rulesSchema.parse(JSON.parse(row.rules)),
      phases: phasesSchema.parse(JSON.parse(row.phases)),
      archived: row.archived === 1,
      entrants,
      bookings: bookingsOf(db, id, entrants),
    };
  })();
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

function entrantsOf(db: Db, tournamentId: number): Entrant[] {
  return sql<Omit<Entrant, 'team' | 'withdrawal'> & { teamId: number; withdrawal: string | null }>(
    db,
    'SELECT team_id AS teamId, seed, person, level, style, withdrawal FROM entrants WHERE tournament_id = :tournamentId ORDER BY seed',
  )
    .all({ tournamentId })
    .map(({ teamId, seed, person, level, style, withdrawal }) => ({
      team: teamById(db, teamId),
      seed,
      person,
      level,
      style,
      withdrawal: withdrawal === null ? null : withdrawalSchema.parse(JSON.parse(withdrawal)),
    }));
}
