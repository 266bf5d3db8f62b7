import { Refusal } from '../core/refusal.ts';
import { teamDirectory } from '../core/teams/directory.ts';
import type { Kit } from '../core/teams/kit.ts';
import { STAND_INS } from '../core/teams/stand-ins.ts';
import { nameSchema, type Team, type TeamFields } from '../core/teams/team.ts';
import { fold } from '../core/text/fold.ts';
import { type Db, sql } from './connection.ts';
import { insertPlayer } from './players.ts';

type TeamRow = Omit<Team, 'kit'> & { kit: string };
const TEAMS = 'SELECT id, code, name, nation, named_after AS namedAfter, crest, kit FROM teams';

export function teamById(db: Db, id: number): Team {
  const row = sql<TeamRow>(db, `${TEAMS} WHERE id = :id`).get({ id });
  if (!row) throw new Refusal('rosters.error.teamGone');
  return teamFrom(row);
}

/** Every team but the careers' clubs and the members, oldest first. */
export function listTeams(db: Db): Team[] {
  return sql<TeamRow>(db, `${TEAMS} WHERE career_id IS NULL AND id NOT IN (SELECT team_id FROM members) ORDER BY id`)
    .all()
    .map(teamFrom);
}

/** Case and accents do not count, and a nation answers to its name in either language. */
export function findTeam(db: Db, codeOrName: string): Team | undefined {
  return teamDirectory(listTeams(db)).get(fold(codeOrName));
}

/** The team comes with its stand-ins, so that asking for its squad never has to write. */
export function insertTeam(db: Db, fields: TeamFields, careerId: number | null = null): Team {
  const team = insertBareTeam(db, fields, careerId);
  for (const standIn of STAND_INS) insertPlayer(db, team.id, standIn, true);
  return team;
}

export function insertBareTeam(db: Db, fields: TeamFields, careerId: number | null = null): Team {
  const { code, name, nation, namedAfter, crest, kit } = fields;
  const team = { code, name, nation, namedAfter, crest, kit };
  const { lastInsertRowid } = sql(
    db,
    `INSERT INTO teams (career_id, code, name, nation, named_after, crest, kit)
     VALUES (:careerId, :code, :name, :nation, :namedAfter, :crest, :kit)`,
  ).run({ ...team, careerId, name: nameSchema.parse(name), kit: JSON.stringify(kit) });
  return { id: Number(lastInsertRowid), ...team };
}

export function updateTeam(db: Db, team: Team): void {
  sql(
    db,
    `UPDATE teams SET code = :code, name = :name, nation = :nation, named_after = :namedAfter, crest = :crest, kit = :kit
     WHERE id = :id`,
  ).run({ ...team, kit: JSON.stringify(team.kit) });
}

/** Takes its players along. */
export function deleteTeamRow(db: Db, id: number): void {
  sql(db, 'DELETE FROM teams WHERE id = :id').run({ id });
}

export function hasEnteredOrPlayed(db: Db, id: number): boolean {
  const query = `SELECT 1 FROM entrants WHERE team_id = :id
    UNION ALL SELECT 1 FROM matches WHERE home_team_id = :id OR away_team_id = :id`;
  return sql(db, query).get({ id }) !== undefined;
}

export function isCareerTeam(db: Db, id: number): boolean {
  return sql(db, 'SELECT 1 FROM teams WHERE id = :id AND career_id IS NOT NULL').get({ id }) !== undefined;
}

function teamFrom(row: TeamRow): Team {
  return { ...row, kit: JSON.parse(row.kit) as Kit };
}
