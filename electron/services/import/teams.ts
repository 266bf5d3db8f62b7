import { teamDirectory } from '../../../core/teams/directory.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import type { Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { entrantCalled, namesOf } from '../../../core/tournament/entrant-names.ts';
import type { Tournament } from '../../../core/tournament/tournament.ts';
import { formerTeamNames } from '../../../db/former-names.ts';
import { listMembers } from '../../../db/members.ts';
import { insertTeam, listTeams } from '../../../db/teams.ts';
import { ensureMember } from '../hall/members.ts';
import type { Job } from './job.ts';

export interface TeamFinder {
  /** The same object for every spelling. */
  find(codeOrName: string): Team | undefined;
  /** Makes one that is not known. */
  ensure(codeOrName: string): Team;
}

/** Reads the teams, or the members, once, however many rows name them. A tournament's own entrants come first. */
export function teamFinder(
  job: Job,
  { venue, entrants }: Pick<Tournament, 'venue' | 'entrants'> = { venue: 'screen', entrants: [] },
): TeamFinder {
  const { db, outcome } = job;
  const stored = venue === 'tables' ? listMembers(db).map(({ team }) => team) : listTeams(db);
  const byId = new Map([...stored, ...entrants.map(({ team }) => team)].map((team) => [team.id, team]));
  const [directory, former, names] = [teamDirectory(stored), formerTeamNames(db), entrants.map(namesOf)];
  const known = stored.map(({ name }) => name);
  const found = new Map<string, Team>();
  const find = (spelling: string): Team | undefined => {
    if (found.has(spelling)) return found.get(spelling);
    const name = job.meantBy(spelling);
    const key = fold(name);
    // "CAN." is CAN.
    const current =
      entrants[entrantCalled(names, name)]?.team ??
      directory.get(key) ??
      directory.get(key.replace(/\.$/, '')) ??
      directory.get(`${key}.`);
    const team = byId.get(current?.id ?? former.get(key) ?? 0);
    if (team && !current) job.note('rosters.import.note.formerName', { former: name, name: team.name });
    if (team) found.set(spelling, team);
    return team;
  };
  const make = (spelling: string): Team => {
    const name = job.meantBy(spelling);
    const team = venue === 'tables' ? ensureMember(db, { name }) : insertTeam(db, teamCalled(name, byId.size));
    byId.set(team.id, team);
    directory.set(fold(name), team);
    outcome.newTeams.push(team.name);
    outcome.strangers.push({ name: spelling, known });
    return team;
  };
  return { find, ensure: (spelling) => find(spelling) ?? make(spelling) };
}
