import type { Team } from '../../../core/teams/team.ts';
import { teamName } from '../../../core/text/team-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { type Db, sql } from '../../../db/connection.ts';

/** "Cup - Canada - Skaters" */
export function fileTitle(
  db: Db,
  t: Translate,
  subject: string,
  { tournamentId, teamId }: { tournamentId?: number; teamId?: number },
): string {
  const tournament = sql<string>(db, 'SELECT name FROM tournaments WHERE id = ?').pluck().get(tournamentId);
  const team = sql<Team>(db, 'SELECT name, nation FROM teams WHERE id = ?').get(teamId);
  return [tournament, team && teamName(t, team), subject].filter(Boolean).join(' - ');
}
