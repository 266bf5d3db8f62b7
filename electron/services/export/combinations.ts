import { tabulate } from '../../../core/export/fields.ts';
import type { ExportTable } from '../../../core/export/table.ts';
import type { MatchFilter } from '../../../core/stats/filter.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { combinationsByScorer } from '../../../db/combinations.ts';
import type { Db } from '../../../db/connection.ts';
import { teamReader } from '../../../db/teams.ts';

export function combinationsExport(db: Db, t: Translate, filter: MatchFilter): ExportTable {
  const teamOf = teamReader(db);
  const rows = combinationsByScorer(db, filter)
    .filter(({ teamId }) => (filter.teamId ?? teamId) === teamId)
    .map(({ name, teamId, ...count }) => ({ ...count, name: playerName(t, name), team: teamLabel(teamOf(teamId)) }));
  return tabulate(t, 'combinations', ['name', 'team', 'combination', 'goals'], rows);
}
