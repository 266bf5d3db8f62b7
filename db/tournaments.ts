import { Refusal } from '../core/refusal.ts';
import type { Hands } from '../core/tournament/entry.ts';
import type { Rules } from '../core/tournament/rules.ts';
import type { Entrant, Tournament, Withdrawal } from '../core/tournament/tournament.ts';
import { type Db, sql } from './connection.ts';
import { fixturesOf } from './fixtures.ts';
import { teamById } from './teams.ts';

type Heading = Pick<Tournament, 'careerId' | 'name' | 'rules' | 'createdAt'>;

export function tournamentById(db: Db, id: number): Tournament {
  // One read transaction, so that another process cannot write between the queries.
  return db.transaction(() => {
    const row = sql<Omit<Heading, 'rules'> & { rules: string; archived: number }>(
      db,
      'SELECT career_id AS careerId, name, rules, archived, created_at AS createdAt FROM tournaments WHERE id = ?',
    ).get(id);
    if (!row) throw new Refusal('desk.refusal.tournamentGone');
    const entrants = entrantsOf(db, id);
    const rules = JSON.parse(row.rules) as Rules;
    return { ...row, id, rules, archived: row.archived === 1, entrants, ...fixturesOf(db, id, entrants) };
  })();
}

/** Every tournament but the careers' seasons, newest first. */
export function tournamentNames(db: Db): { id: number; name: string }[] {
  return sql<{ id: number; name: string }>(
    db,
    'SELECT id, name FROM tournaments WHERE career_id IS NULL ORDER BY id DESC',
  ).all();
}

export function insertTournament(db: Db, { careerId, name, rules, createdAt }: Heading): number {
  const insert = sql(db, 'INSERT INTO tournaments (career_id, name, rules, created_at) VALUES (?, ?, ?, ?)');
  return Number(insert.run(careerId, name, JSON.stringify(rules), createdAt).lastInsertRowid);
}

export function updateTournament(db: Db, { id, name, rules, archived }: Tournament): void {
  sql(
    db,
    `UPDATE tournaments SET name = :name, rules = :rules, archived = :archived
     WHERE id = :id AND (name, rules, archived) IS NOT (:name, :rules, :archived)`,
  ).run({ id, name, rules: JSON.stringify(rules), archived: Number(archived) });
}

export function removeTournament(db: Db, id: number): void {
  sql(db, 'DELETE FROM tournaments WHERE id = ?').run(id);
}

/** It takes the next seed. */
export function insertEntrant(db: Db, tournamentId: number, teamId: number, { person, level, style }: Hands): void {
  sql(
    db,
    `INSERT INTO entrants (tournament_id, team_id, seed, person, level, style)
     SELECT :tournamentId, :teamId, count(*) + 1, :person, :level, :style FROM entrants WHERE tournament_id = :tournamentId`,
  ).run({ tournamentId, teamId, person, level, style });
}

export function setHands(db: Db, tournamentId: number, teamId: number, { person, level, style }: Hands): void {
  sql(
    db,
    `UPDATE entrants SET person = :person, level = :level, style = :style
     WHERE tournament_id = :tournamentId AND team_id = :teamId AND (person, level, style) IS NOT (:person, :level, :style)`,
  ).run({ tournamentId, teamId, person, level, style });
}

export function setWithdrawal(db: Db, tournamentId: number, teamId: number, withdrawal: Withdrawal | null): void {
  sql(db, 'UPDATE entrants SET withdrawal = ? WHERE tournament_id = ? AND team_id = ?').run(
    withdrawal,
    tournamentId,
    teamId,
  );
}

function entrantsOf(db: Db, tournamentId: number): Entrant[] {
  return sql<Omit<Entrant, 'team'> & { teamId: number }>(
    db,
    'SELECT team_id AS teamId, seed, person, level, style, withdrawal FROM entrants WHERE tournament_id = ? ORDER BY seed',
  )
    .all(tournamentId)
    .map(({ teamId, ...entrant }) => ({ team: teamById(db, teamId), ...entrant }));
}
