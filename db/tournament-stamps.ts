import { hash } from 'node:crypto';
import { type Db, quoted, sql } from './connection.ts';
import { keptValues } from './kept.ts';

/** Every table that a tournament is read from, and which of its rows belong to the one whose id is `wanted.value`. */
export const TOURNAMENT_ROWS = {
  tournaments: 'id = wanted.value',
  entrants: 'tournament_id = wanted.value',
  teams: 'id IN (SELECT team_id FROM entrants WHERE tournament_id = wanted.value)',
  fixtures: 'tournament_id = wanted.value',
  matches: 'tournament_id = wanted.value',
  set_aside_games: 'fixture_id IN (SELECT id FROM fixtures WHERE tournament_id = wanted.value)',
};

const ownTournament = (row: string): string => `SELECT ${row}.tournament_id AS id`;

const TOUCHED_BY: Record<keyof typeof TOURNAMENT_ROWS, (row: string) => string> = {
  tournaments: (row) => `SELECT ${row}.id AS id`,
  entrants: ownTournament,
  teams: (row) => `SELECT tournament_id AS id FROM entrants WHERE team_id = ${row}.id`,
  fixtures: ownTournament,
  matches: ownTournament,
  set_aside_games: (row) => `SELECT tournament_id AS id FROM fixtures WHERE fixtures.id = ${row}.fixture_id`,
};

/** For each tournament, a text that differs whenever any of its rows does. Not for a transaction that writes. */
export function tournamentStamps(db: Db, ids: readonly number[]): string[] {
  return keptValues(db, { name: 'stamp', touchedBy: TOUCHED_BY }, ids, (missing) => stampsNow(db, missing));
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
