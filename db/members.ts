import type { Member, MemberFields } from '../core/hall/members.ts';
import { SIDES } from '../core/match/sides.ts';
import type { RatableMatch } from '../core/stats/elo.ts';
import { personKey } from '../core/stats/match-row.ts';
import type { Team, TeamFields } from '../core/teams/team.ts';
import { type Db, sql } from './connection.ts';
import { moveLook } from './looks.ts';
import { insertBareTeam, teamById } from './teams.ts';

/** Oldest first. */
export function listMembers(db: Db): Member[] {
  return sql<MemberFields & { teamId: number }>(
    db,
    'SELECT team_id AS teamId, name, club, ranking FROM members ORDER BY team_id',
  )
    .all()
    .map(({ teamId, ...fields }) => ({ ...fields, team: teamById(db, teamId) }));
}

export function isMember(db: Db, teamId: number): boolean {
  return sql(db, 'SELECT 1 FROM members WHERE team_id = :teamId').get({ teamId }) !== undefined;
}

export function insertMember(db: Db, fields: MemberFields, teamFields: TeamFields): Team {
  const team = insertBareTeam(db, teamFields);
  sql(db, 'INSERT INTO members (team_id, name, club, ranking) VALUES (:teamId, :name, :club, :ranking)').run({
    ...fields,
    teamId: team.id,
  });
  return team;
}

export function updateMember(db: Db, teamId: number, fields: MemberFields): void {
  sql(
    db,
    `UPDATE members SET name = :name, club = :club, ranking = :ranking
     WHERE team_id = :teamId AND (name, club, ranking) IS NOT (:name, :club, :ranking)`,
  ).run({ ...fields, teamId });
}

/** In every tournament and match, on screen too. A career's rows are outside undo, and stay as they are. */
export function renamePerson(db: Db, oldName: string, name: string): void {
  const values = { name, key: personKey(name), oldKey: personKey(oldName) };
  moveLook(db, oldName, name);
  for (const seat of SIDES.flatMap((side) => [`${side}_person`, `${side}_partner`]))
    sql(
      db,
      `UPDATE matches SET ${seat} = :name, ${seat}_key = :key
       WHERE ${seat}_key = :oldKey AND kind <> 'career'`,
    ).run(values);
  const outsideCareers = 'tournament_id IN (SELECT id FROM tournaments WHERE career_id IS NULL)';
  const spellings = sql<string>(db, 'SELECT DISTINCT person FROM entrants WHERE person IS NOT NULL').pluck().all();
  for (const spelling of spellings.filter((person) => personKey(person) === values.oldKey))
    sql(db, `UPDATE entrants SET person = :name WHERE person = :spelling AND ${outsideCareers}`).run({
      name,
      spelling,
    });
}

/** Puts a member where a team or another member stood: in one tournament, or in all. */
export function replaceEntrant(db: Db, oldId: number, { id, name }: Team, tournamentId: number | null = null): void {
  const values = { oldId, id, name, key: personKey(name), tournamentId };
  const within = '(:tournamentId IS NULL OR tournament_id = :tournamentId)';
  sql(db, `UPDATE entrants SET team_id = :id, person = :name WHERE team_id = :oldId AND ${within}`).run(values);
  for (const side of SIDES) {
    const theirs = `${side}_team_id = :oldId AND ${within}`;
    sql(db, `UPDATE fixtures SET ${side}_team_id = :id WHERE ${theirs}`).run(values);
    sql(
      db,
      `UPDATE matches SET ${side}_team_id = :id, ${side}_person = :name, ${side}_person_key = :key WHERE ${theirs}`,
    ).run(values);
  }
}

/** The name of a tournament that both have entered. */
export function tournamentOfBoth(db: Db, teamId: number, otherId: number): string | undefined {
  return sql<string>(
    db,
    `SELECT t.name FROM tournaments t JOIN entrants a ON a.tournament_id = t.id JOIN entrants b ON b.tournament_id = t.id
     WHERE a.team_id = :teamId AND b.team_id = :otherId`,
  )
    .pluck()
    .get({ teamId, otherId });
}

export function hasEntered(db: Db, teamId: number): boolean {
  return sql(db, 'SELECT 1 FROM entrants WHERE team_id = :teamId').get({ teamId }) !== undefined;
}

/** A team that is only a name: no nation, no roster of its own, no tournament and no game. */
export function isLeftover(db: Db, teamId: number): boolean {
  const text = `SELECT 1 FROM teams WHERE id = :teamId AND nation IS NULL
    AND NOT EXISTS (SELECT 1 FROM players WHERE team_id = :teamId AND NOT stand_in)
    AND NOT EXISTS (SELECT 1 FROM matches WHERE home_team_id = :teamId OR away_team_id = :teamId)`;
  return !hasEntered(db, teamId) && sql(db, text).get({ teamId }) !== undefined;
}

/** Whether any of its games was played by figures on the ice, or credits one with a goal. */
export function hasBoxScores(db: Db, tournamentId: number): boolean {
  const text = 'SELECT 1 FROM matches m JOIN appearances a ON a.match_id = m.id WHERE m.tournament_id = :tournamentId';
  return sql(db, text).get({ tournamentId }) !== undefined;
}

export function moveToTables(db: Db, tournamentId: number): void {
  sql(db, "UPDATE tournaments SET venue = 'tables' WHERE id = :tournamentId").run({ tournamentId });
}

export function lastTournamentAtTables(db: Db): number | undefined {
  return sql<number>(db, "SELECT id FROM tournaments WHERE venue = 'tables' ORDER BY id DESC").pluck().get();
}

/** Every counted game between two people, the oldest first. */
export function gamesBetweenPeople(db: Db): RatableMatch[] {
  type Row = Pick<RatableMatch, 'id' | 'source' | 'playedAt'> &
    Record<'home' | 'away', string> &
    Record<'homeGoals' | 'awayGoals', number>;
  return sql<Row>(
    db,
    `SELECT id, source, played_at AS playedAt, home_person AS home, away_person AS away, home_goals AS homeGoals,
       away_goals AS awayGoals
     FROM matches WHERE status = 'counted' AND home_person IS NOT NULL AND away_person IS NOT NULL
       AND home_partner IS NULL AND away_partner IS NULL ORDER BY played_at, id`,
  )
    .all()
    .map(({ id, source, playedAt, home, away, homeGoals, awayGoals }) => ({
      id,
      source,
      playedAt,
      people: { home, away },
      score: { home: homeGoals, away: awayGoals },
    }));
}
