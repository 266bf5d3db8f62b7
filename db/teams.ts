import { Refusal } from '../core/refusal.ts';
import { teamDirectory } from '../core/teams/directory.ts';
import { STAND_INS } from '../core/teams/stand-ins.ts';
import { nameSchema, type Team, type TeamFields } from '../core/teams/team.ts';
import { fold } from '../core/text/fold.ts';
import { type Db, sql } from './connection.ts';
import { insertPlayer } from './players.ts';

/** Selects a `Team` from `teams t`. */
export const TEAM_AS_JSON = `json_object('id', t.id, 'code', t.code, 'name', t.name, 'nation', t.nation,
  'namedAfter', t.named_after, 'crest', t.crest, 'kit', json(t.kit))`;
const TEAMS = `SELECT ${TEAM_AS_JSON} FROM teams t`;

export function teamById(db: Db, id: number): Team {
  const team = sql<string>(db, `${TEAMS} WHERE id = :id`).pluck().get({ id });
  if (!team) throw new Refusal('rosters.error.teamGone');
  return JSON.parse(team);
}

/** Every team but the careers' clubs and the members, oldest first. */
export function listTeams(db: Db): Team[] {
  return sql<string>(db, `${TEAMS} WHERE career_id IS NULL AND id NOT IN (SELECT team_id FROM members) ORDER BY id`)
    .pluck()
    .all()
    .map((team) => JSON.parse(team));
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

/** Reads each team once, however many rows name it. */
export function teamReader(db: Db): (teamId: number) => Team {
  const teams = new Map<number, Team>();
  return (teamId) => {
    const team = teams.get(teamId) ?? teamById(db, teamId);
    teams.set(teamId, team);
    return team;
  };
}
