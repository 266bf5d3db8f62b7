import { teamDirectory } from '../../core/teams/directory.ts';
import { teamCalled } from '../../core/teams/new-team.ts';
import type { Team } from '../../core/teams/team.ts';
import { fold } from '../../core/text/fold.ts';
import type { Db } from '../../db/connection.ts';
import { insertTeam, listTeams } from '../../db/teams.ts';

export interface TeamFinder {
  /** The same object for every spelling. A team that does not exist yet is a draft, with an id below zero. */
  named(codeOrName: string): Team;
  /** Stores a draft. */
  saved(team: Team): Team;
}

export function isDraft(team: Team): boolean {
  return team.id < 0;
}

/** Reads the teams once, however many rows name them. */
export function teamFinder(db: Db): TeamFinder {
  const stored = listTeams(db);
  const directory = teamDirectory(stored);
  let turn = stored.length;
  return {
    named: (codeOrName) => {
      const key = fold(codeOrName);
      // "CAN." is CAN.
      const undotted = key.replace(/\.$/, '');
      const team = directory.get(key) ??
        directory.get(undotted) ??
        directory.get(`${key}.`) ?? { ...teamCalled(codeOrName, turn++), id: -1 - turn };
      directory.set(key, team);
      return team;
    },
    saved: (team) => (isDraft(team) ? insertTeam(db, team) : team),
  };
}
