import { teamCalled } from '../../core/teams/new-team.ts';
import { nameSchema, type Team } from '../../core/teams/team.ts';
import { change } from '../../db/changes.ts';
import type { Db } from '../../db/connection.ts';
import { findTeam, insertTeam, listTeams } from '../../db/teams.ts';

/** A team that does not exist yet is made, with a crest and colours of its own. */
export function ensureTeam(db: Db, codeOrName: string): { team: Team; created: boolean } {
  const name = nameSchema.parse(codeOrName);
  return change(db, { key: 'rosters.change.addTeam', values: { team: name } }, () => {
    const found = findTeam(db, name);
    return { team: found ?? insertTeam(db, teamCalled(name, listTeams(db).length)), created: !found };
  });
}
