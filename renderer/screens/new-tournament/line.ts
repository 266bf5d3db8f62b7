import { personKey } from '../../../core/stats/match-row.ts';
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

/** Adds names, given with commas or on lines of their own. Those that are there already come back as `repeated`. */
export function withNames(
  lines: readonly Line[],
  text: string,
  asPeople: boolean,
  teams: readonly Team[],
): { lines: Line[]; repeated: string[] } {
  const known = teamDirectory(teams);
  const keyOf = asPeople ? personKey : fold;
  const all = [...lines];
  const repeated: string[] = [];
  for (const name of text.split(/[,;\n\t]/).flatMap((part) => part.trim() || [])) {
    const found = known.get(fold(name));
    const team =
      (asPeople ? ownTeam(name, found, teams) : found) ??
      teamCalled(name, teams.length + all.filter((line) => !line.team.id).length);
    if (all.some((line) => keyOf(line.team.name) === keyOf(team.name))) repeated.push(name);
    else all.push({ team, person: asPeople && !team.nation ? name : '' });
  }
  return { lines: all, repeated };
}

/** FIN and Finland mean the nation, and Fin is somebody's name. José is not Jose. */
function ownTeam(name: string, found: Team | undefined, teams: readonly Team[]): Team | undefined {
  const isNation = found?.nation && (name === found.code || fold(name) !== fold(found.code ?? ''));
  return isNation ? found : teams.find((team) => personKey(team.name) === personKey(name));
}
