import { filterOf, type TableName, type TableQuery } from '../../../core/export/query.ts';
import type { Table } from '../../../core/export/table.ts';
import type { MatchFilter } from '../../../core/stats/filter.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { matchesExport } from './games.ts';
import { allStarsExport, goaliesExport, skatersExport, teamGoalsExport } from './players.ts';

const EXPORTS: Partial<Record<TableName, (db: Db, t: Translate, filter: MatchFilter) => Table>> = {
  skaters: skatersExport,
  goalies: goaliesExport,
  'all-stars': allStarsExport,
  'team-goals': teamGoalsExport,
  matches: matchesExport,
};

export function tablesFor(db: Db, t: Translate, query: TableQuery): Table[] {
  if (query.what === 'shown') return [query];
  const read = EXPORTS[query.what as TableName];
  return read ? [read(db, t, filterOf(query))] : [];
}
