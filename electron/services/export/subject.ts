import type { Subject } from '../../../core/export/query.ts';
import type { Team } from '../../../core/teams/team.ts';
import { teamName } from '../../../core/text/team-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { seasonById } from '../../../db/seasons.ts';
import { teamById } from '../../../db/teams.ts';
import { tournamentById, tournamentNames } from '../../../db/tournaments.ts';

/** Oldest first. */
export function tournamentsIn(db: Db, { tournamentId }: Subject): number[] {
  if (tournamentId) return [tournamentId];
  return tournamentNames(db)
    .map(({ id }) => id)
    .reverse();
}

export function isAbout({ teamId }: Subject, ...teams: Team[]): boolean {
  return !teamId || teams.some(({ id }) => id === teamId);
}

/** "Cup - Canada - Skaters" */
export function titleOf(db: Db, t: Translate, contents: string, { tournamentId, seasonId, teamId }: Subject): string {
  return [
    seasonId && seasonById(db, seasonId).name,
    tournamentId && tournamentById(db, tournamentId).name,
    teamId && teamName(t, teamById(db, teamId)),
    contents,
  ]
    .filter(Boolean)
    .join(' - ');
}
