import { teamDirectory } from '../../../core/teams/directory.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import type { Team, TeamFields } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';

/** One entrant of the form. A team without an id is made when the tournament starts. */
export interface Line {
  team: TeamFields & { id?: number };
  /** Empty for the computer. */
  person: string;
}

/** Adds names, given with commas or on lines of their own, unless they are there already. */
export function withNames(lines: readonly Line[], text: string, asPeople: boolean, teams: readonly Team[]): Line[] {
  const known = teamDirectory(teams);
  const all = [...lines];
  for (const name of text.split(/[,;\n\t]/).map((part) => part.trim())) {
    const team = known.get(fold(name)) ?? teamCalled(name, teams.length + all.filter((line) => !line.team.id).length);
    if (name === '' || all.some((line) => fold(line.team.name) === fold(team.name))) continue;
    all.push({ team, person: asPeople && !team.nation ? name : '' });
  }
  return all;
}
