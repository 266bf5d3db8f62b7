import { hash } from 'node:crypto';
import { type Db, othersVersionOf, quoted, sql } from './connection.ts';

/** Every table that a tournament is read from, and which of its rows belong to the one whose id is `wanted.value`. */
export const TOURNAMENT_ROWS = {
  tournaments: 'id = wanted.value',
  entrants: 'tournament_id = wanted.value',
  teams: 'id IN (SELECT team_id FROM entrants WHERE tournament_id = wanted.value)',
  fixtures: 'tournament_id = wanted.value',
  matches: 'tournament_id = wanted.value',
  set_aside_games: 'fixture_id IN (SELECT id FROM fixtures WHERE tournament_id = wanted.value)',
};

/** For each of those tables, the column that names a row's tournament. Without one, a row may be any tournament's. */
const OWNER: Record<keyof typeof TOURNAMENT_ROWS, string | null> = {
  tournaments: 'id',
  entrants: 'tournament_id',
  teams: null,
  fixtures: 'tournament_id',
  matches: 'tournament_id',
  set_aside_games: null,
};

interface Taken {
  othersVersion: number;
  stamps: Map<number, string>;
}

/** Stamping a long history takes most of a screen's time, so a stamp is kept until a write may have changed it. */
const taken = new WeakMap<Db, Taken>();

/**
 * For each tournament, a text that differs whenever any of its rows does.
 * Not for a transaction that writes: its rollback would leave stamps of rows that are gone.
 */
export function tournamentStamps(db: Db, ids: readonly number[]): string[] {
  const othersVersion = othersVersionOf(db);
  const known = taken.get(db);
  const stamps = isWatched(db) && known?.othersVersion === othersVersion ? known.stamps : new Map<number, string>();
  taken.set(db, { othersVersion, stamps });
  if (!isWatched(db)) forgetOnWrites(db);
  const missing = ids.filter((id) => !stamps.has(id));
  for (const [index, stamp] of stampsNow(db, missing).entries()) stamps.set(missing[index] as number, stamp);
  return ids.map((id) => stamps.get(id) as string);
}

/** Asked each time, because a transaction that is rolled back takes the triggers made in it along. */
function isWatched(db: Db): boolean {
  return sql(db, "SELECT 1 FROM temp.sqlite_schema WHERE name GLOB 'forget_stamp_*'").get() !== undefined;
}

function forgetOnWrites(db: Db): void {
  db.function('forget_stamp', (id: unknown) => {
    const stamps = taken.get(db)?.stamps;
    if (id === 'any') stamps?.clear();
    else stamps?.delete(Number(id));
    return null;
  });
  for (const [table, owner] of Object.entries(OWNER))
    for (const [action, rows] of Object.entries({ INSERT: ['new'], UPDATE: ['old', 'new'], DELETE: ['old'] }))
      db.exec(`CREATE TEMP TRIGGER forget_stamp_${action}_${table} AFTER ${action} ON main.${table}
        BEGIN SELECT ${rows.map((row) => `forget_stamp(${owner ? `${row}.${owner}` : "'any'"})`)}; END`);
}

function stampsNow(db: Db, ids: readonly number[]): string[] {
  const columnsOf = sql<string>(db, 'SELECT name FROM pragma_table_info(:table)').pluck();
  const contents = Object.entries(TOURNAMENT_ROWS).map(([table, belongs]) => {
    const row = `jsonb_array(${columnsOf.all({ table }).map(quoted).join()})`;
    return `(SELECT jsonb_group_array(${row}) FROM ${table} WHERE ${belongs})`;
  });
  return sql<Uint8Array>(db, `SELECT jsonb_array(${contents.join()}) FROM json_each(:ids) wanted ORDER BY wanted.key`)
    .pluck()
    .all({ ids: JSON.stringify(ids) })
    .map((rows) => hash('sha1', rows, 'base64'));
}
