import type { TableQuery } from '../../core/export/query.ts';
import type { Table } from '../../core/export/table.ts';
import type { Translate } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';

export function tablesFor(_db: Db, _t: Translate, query: TableQuery): Table[] {
  return query.what === 'shown' ? [query] : [];
}
