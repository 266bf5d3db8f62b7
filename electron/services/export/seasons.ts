import { tabulate } from '../../../core/export/fields.ts';
import type { Subject } from '../../../core/export/query.ts';
import type { ExportTable } from '../../../core/export/table.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { seasonCalled, seasonView } from '../hall/seasons.ts';

export function rankingExport(db: Db, t: Translate, { seasonId = seasonCalled(db).id }: Subject): ExportTable {
  const fields = ['rank', 'name', 'points', 'counted', 'played', 'wins'] as const;
  const rows = seasonView(db, seasonId).rows.map(({ results: _results, race: _race, ...row }) => row);
  const table = tabulate(t, 'ranking', fields, rows);
  // The short headings are those of games, and these count tournaments.
  return { ...table, columns: table.columns.map(({ short: _short, ...column }) => column) };
}
