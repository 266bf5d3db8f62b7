import { setImmediate } from 'node:timers/promises';
import type { Tournament } from '../../core/tournament/tournament.ts';
import { type Db, sql } from '../../db/connection.ts';
import { tournamentById } from '../../db/tournaments.ts';

/** Reads one tournament a turn: there may be hundreds, and the window's input goes through this same thread. */
export async function readInTurns<Value>(
  db: Db,
  ids: Iterable<number>,
  read: (tournament: Tournament) => Value | null,
): Promise<Value[]> {
  const values: Value[] = [];
  for (const id of ids) {
    await setImmediate();
    // It may have been deleted while the others were read.
    const value = sql(db, 'SELECT 1 FROM tournaments WHERE id = ?').get(id) ? read(tournamentById(db, id)) : null;
    if (value !== null) values.push(value);
  }
  return values;
}
