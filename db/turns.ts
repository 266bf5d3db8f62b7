import type { Slot } from '../core/hall/scheduler/schedule.ts';
import { type Db, sql } from './connection.ts';

export function setSlot(db: Db, fixtureId: number, slot: Slot | null): void {
  sql(db, 'UPDATE fixtures SET turn = :turn, table_number = :table WHERE id = :fixtureId').run({
    fixtureId,
    turn: slot?.turn ?? null,
    table: slot?.table ?? null,
  });
}

export function storeTables(db: Db, tournamentId: number, tables: number): void {
  sql(db, 'UPDATE tournaments SET tables = :tables WHERE id = :tournamentId AND tables IS NOT :tables').run({
    tournamentId,
    tables,
  });
}

export function hasUnplayedGames(db: Db, tournamentId: number, turn: number): boolean {
  const text = 'SELECT 1 FROM fixtures WHERE tournament_id = :tournamentId AND turn = :turn AND match_id IS NULL';
  return sql(db, text).get({ tournamentId, turn }) !== undefined;
}
