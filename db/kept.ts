import { type Db, othersVersionOf, sql } from './connection.ts';

/** A value for each id that is slow to read, and so is kept in memory until a write may have changed it. */
export interface Keeping {
  /** Plain letters. */
  name: string;
  /** For each table that the values are read from, a query for the `id`s that a write to `row` touches. */
  touchedBy: Record<string, (row: string) => string>;
}

interface Kept {
  othersVersion: number;
  values: Map<number, unknown>;
}

const everything = new WeakMap<Db, Map<string, Kept>>();

/**
 * `read` is always called, for the ids whose values are missing, and gives those in the same order.
 * Not for a transaction that writes: its rollback would leave values of rows that are gone.
 */
export function keptValues<Value>(
  db: Db,
  keeping: Keeping,
  ids: readonly number[],
  read: (missing: number[]) => Value[],
): Value[] {
  const values = stillKept(db, keeping) as Map<number, Value>;
  const missing = ids.filter((id) => !values.has(id));
  for (const [index, value] of read(missing).entries()) values.set(missing[index] as number, value);
  return ids.map((id) => values.get(id) as Value);
}

function stillKept(db: Db, keeping: Keeping): Map<number, unknown> {
  const byName = everything.get(db) ?? new Map<string, Kept>();
  const kept = byName.get(keeping.name) ?? { othersVersion: 0, values: new Map() };
  everything.set(db, byName.set(keeping.name, kept));
  const forget = `forget_${keeping.name}`;
  // Asked each time, because a transaction that is rolled back takes the triggers made in it along.
  const isWatched = sql(db, 'SELECT 1 FROM temp.sqlite_schema WHERE name GLOB :names').get({ names: `${forget}_*` });
  const othersVersion = othersVersionOf(db);
  if (!isWatched || kept.othersVersion !== othersVersion) kept.values.clear();
  kept.othersVersion = othersVersion;
  if (isWatched) return kept.values;
  db.function(forget, (id: unknown) => Number(kept.values.delete(id as number)));
  for (const [table, touched] of Object.entries(keeping.touchedBy))
    for (const [action, rows] of Object.entries({ INSERT: ['new'], UPDATE: ['old', 'new'], DELETE: ['old'] }))
      db.exec(`CREATE TEMP TRIGGER ${forget}_${action}_${table} AFTER ${action} ON main.${table}
        BEGIN ${rows.map((row) => `SELECT ${forget}(id) FROM (${touched(row)});`).join(' ')} END`);
  return kept.values;
}
