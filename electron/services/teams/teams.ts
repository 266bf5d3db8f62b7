import Database from 'better-sqlite3';
import { Refusal } from '../../../core/refusal.ts';
import { nationalNames } from '../../../core/teams/directory.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import { nameSchema, storedNameSchema, type Team, type TeamEdit } from '../../../core/teams/team.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { noteFormerName } from '../../../db/former-names.ts';
import { isMember } from '../../../db/members.ts';
import {
  deleteTeamRow,
  findTeam,
  hasEnteredOrPlayed,
  insertTeam,
  isCareerTeam,
  listTeams,
  teamById,
  updateTeam,
} from '../../../db/teams.ts';

/** A team that does not exist yet is made, with a crest and colours of its own. */
export function ensureTeam(db: Db, codeOrName: string): { team: Team; created: boolean } {
  const name = storedNameSchema.parse(codeOrName);
  return change(db, { key: 'rosters.change.addTeam', values: { team: name } }, () => {
    const found = findTeam(db, name);
    return { team: found ?? insertTeam(db, teamCalled(name, listTeams(db).length)), created: !found };
  });
}

export function addTeam(db: Db, fields: Omit<TeamEdit, 'id'>): Team {
  return change(db, { key: 'rosters.change.addTeam', values: { team: fields.name } }, () =>
    insertTeam(db, {
      ...fields,
      ...freeNames(db, fields),
      nation: freeFlag(db, fields.nation ?? null),
      namedAfter: null,
    }),
  );
}

export function editTeam(db: Db, team: TeamEdit): void {
  change(db, { key: 'rosters.change.editTeam', values: { team: team.name } }, () => {
    const own = editableTeam(db, team.id);
    for (const name of new Set([own.name, own.code ?? own.name, ...nationalNames(own)]))
      if (team.name !== own.name || team.code !== own.code) noteFormerName(db, name, own.id);
    updateTeam(db, {
      ...team,
      ...freeNames(db, team, own),
      nation: team.nation === undefined ? own.nation : freeFlag(db, team.nation, own),
      namedAfter: team.name === own.name ? own.namedAfter : null,
    });
  });
}

/** Only a team that no tournament or game refers to, which the foreign keys know best. */
export function deleteTeam(db: Db, id: number): void {
  const values = { team: editableTeam(db, id).name };
  try {
    change(db, { key: 'rosters.change.deleteTeam', values }, () => deleteTeamRow(db, id));
  } catch (error) {
    const isReferredTo = error instanceof Database.SqliteError && error.code === 'SQLITE_CONSTRAINT_FOREIGNKEY';
    if (!isReferredTo) throw error;
    throw new Refusal(hasEnteredOrPlayed(db, id) ? 'rosters.error.teamInUse' : 'rosters.error.playersInUse', values);
  }
}

/** A career's rows are outside undo, so no undoable change may touch them. */
export function editableTeam(db: Db, id: number): Team {
  if (isCareerTeam(db, id)) throw new Refusal('rosters.error.notEditable');
  const team = teamById(db, id);
  if (isMember(db, id)) throw new Refusal('club.refusal.notOnScreen', { name: team.name });
  return team;
}

/** A flag stands for one team: the six-team cup and the imports find the nations by it. */
function freeFlag(db: Db, nation: Team['nation'], own?: Team): Team['nation'] {
  const holder = nation && listTeams(db).find((team) => team.nation === nation && team.id !== own?.id);
  if (holder) throw new Refusal('looks.flagTaken', { team: holder.name });
  return nation;
}

type Names = Pick<Team, 'code' | 'name'>;

/** A code or name must mean one team, wherever it is typed or imported. */
function freeNames(db: Db, fields: Names, own?: Team): Names {
  const names = { code: fields.code?.trim().toUpperCase() || null, name: fields.name };
  for (const name of [names.name, names.code ?? names.name]) {
    if (name !== own?.name && name !== own?.code) nameSchema.parse(name);
    const holder = findTeam(db, name);
    if (holder && holder.id !== own?.id) throw new Refusal('rosters.error.nameTaken', { name, team: holder.name });
  }
  return names;
}
