import {
  filterOf,
  queryFor,
  type StoredQuery,
  type Subject,
  type TableName,
  type TableQuery,
} from '../../../core/export/query.ts';
import type { ExportTable, ExportTables } from '../../../core/export/table.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { MatchFilter } from '../../../core/stats/filter.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { combinationsExport } from './combinations.ts';
import { gamesExport, matchesExport } from './games.ts';
import { allStarsExport, goaliesExport, skatersExport } from './players.ts';
import { rankingExport } from './seasons.ts';
import { titleOf } from './subject.ts';
import { rosterExport, standingsExport, teamGoalsExport } from './teams.ts';
import { placesExport, tournamentsExport } from './tournaments.ts';

const READERS: Record<TableName, (db: Db, t: Translate, filter: MatchFilter & Subject) => ExportTable> = {
  standings: standingsExport,
  games: gamesExport,
  skaters: skatersExport,
  goalies: goaliesExport,
  'all-stars': allStarsExport,
  'team-goals': teamGoalsExport,
  roster: rosterExport,
  matches: matchesExport,
  places: placesExport,
  tournaments: tournamentsExport,
  ranking: rankingExport,
  combinations: combinationsExport,
};

const WORKBOOK_SHEETS: TableName[] = [
  'standings',
  'games',
  'skaters',
  'goalies',
  'all-stars',
  'team-goals',
  'places',
  'combinations',
];

/** About a hundred pages. */
const MAX_PAPER_ROWS = 5000;

// Each reads in one transaction, so that a result saved meanwhile is in all of a file or in none of it.

export function storedTable(db: Db, t: Translate, query: StoredQuery): ExportTable {
  return db.transaction(() => READERS[query.what](db, t, filterOf(query)))();
}

/** All the results' tables, with `first` in front. A table that is not one of them stands alone. */
function workbookTables(db: Db, t: Translate, subject: Subject, first: TableName = 'standings'): ExportTables {
  const others = WORKBOOK_SHEETS.includes(first) ? WORKBOOK_SHEETS.filter((name) => name !== first) : [];
  const read = (name: TableName): ExportTable => storedTable(db, t, queryFor(name, subject));
  return db.transaction((): ExportTables => [read(first), ...others.map(read)])();
}

export function tablesFor(db: Db, t: Translate, query: TableQuery): ExportTables {
  if (query.what === 'shown') return [query];
  return query.what === 'everything'
    ? workbookTables(db, t, filterOf(query), query.first)
    : [storedTable(db, t, query)];
}

export function paperTable(db: Db, t: Translate, query: StoredQuery): ExportTable {
  const table = storedTable(db, t, query);
  if (table.rows.length > MAX_PAPER_ROWS)
    throw new Refusal('sharing.tooLongForPaper', { limit: MAX_PAPER_ROWS, rows: table.rows.length });
  return { ...table, title: titleOf(db, t, table.title, filterOf(query)) };
}
