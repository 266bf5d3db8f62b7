import { hash } from 'node:crypto';
import { writeStampOf } from './changes.ts';
import { type Db, quoted, sql } from './connection.ts';

/** Every table that a tournament is read from, and which of its rows belong to the one whose id is `wanted.value`. */
export const TOURNAMENT_ROWS = {
  tournaments: 'id = wanted.value',
  entrants: 'tournament_id = wanted.value',
  teams: 'id IN (SELECT team_id FROM entrants WHERE tournament_id = wanted.value)',
  fixtures: 'tournament_id = wanted.value',
  matches: 'tournament_id = wanted.value',
  set_aside_games: 'fixture_id IN (SELECT id FROM fixtures WHERE tournament_id = wanted.value)',
};

/** Stamping a long history takes most of a screen's time, so stamps are kept until the next write. */
const taken = new WeakMap<Db, { writeStamp: string; stamps: Map<number, string> }>();

/**
 * For each tournament, a text that differs whenever any of its rows does.
 * Not for a transaction that writes: its rollback would leave stamps of rows that are gone.
 */
export function tournamentStamps(db: Db, ids: readonly number[]): string[] {
  const writeStamp = writeStampOf(db);
  const known = taken.get(db);
  const stamps = known?.writeStamp === writeStamp ? known.stamps : new Map<number, string>();
  taken.set(db, { writeStamp, stamps });
  const missing = ids.filter((id) => !stamps.has(id));
  for (const [index, stamp] of stampsNow(db, missing).entries()) stamps.set(missing[index] as number, stamp);
  return ids.map((id) => stamps.get(id) as string);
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
