import type { Subject } from '../../../core/export/query.ts';
import { teamName } from '../../../core/text/team-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { tournamentName } from '../../../db/export-rows.ts';
import { teamById } from '../../../db/teams.ts';

/** "Cup - Canada - Skaters" */
export function titleOf(db: Db, t: Translate, contents: string, { tournamentId, teamId }: Subject): string {
  return [tournamentId && tournamentName(db, tournamentId), teamId && teamName(t, teamById(db, teamId)), contents]
    .filter(Boolean)
    .join(' - ');
}
