import { movesFor } from '../../../core/hall/turn-plan.ts';
import { tablesOf } from '../../../core/hall/turns.ts';
import { Refusal } from '../../../core/refusal.ts';
import { stateOf, type TournamentState } from '../../../core/tournament/state.ts';
import type { Tournament } from '../../../core/tournament/tournament.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { tournamentOfFixture } from '../../../db/fixtures.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { setSlot, storeTables } from '../../../db/turns.ts';
import { clocksOf } from './clocks.ts';

/** Gives a turn and a table to each game that needs one. A career's seasons go by rounds alone. */
export function assignTurns(db: Db, tournament: Tournament, state?: TournamentState, afresh = false): void {
  if (tournament.careerId !== null) return;
  const moves = movesFor(tournament, state ?? stateOf(tournament), clocksOf(db)[tournament.id] ?? null, afresh);
  for (const [fixtureId, slot] of moves) setSlot(db, fixtureId, slot);
}

/** The turns that have not begun are dealt again. */
export function dealTurnsAgain(db: Db, tournamentId: number): void {
  assignTurns(db, tournamentById(db, tournamentId), undefined, true);
}

export function setTables(db: Db, tournamentId: number, tables: number): void {
  change(db, { key: 'hall.change.tables', values: { count: tables } }, () => {
    if (tournamentById(db, tournamentId).tables === tables) return;
    storeTables(db, tournamentId, tables);
    dealTurnsAgain(db, tournamentId);
  });
}

/** It changes places with the game that has that table in its turn. */
export function moveGame(db: Db, fixtureId: number, table: number): void {
  change(db, { key: 'hall.change.move', values: { table } }, () => {
    const tournament = tournamentById(db, tournamentOfFixture(db, fixtureId));
    if (table > tablesOf(tournament)) throw new Refusal('hall.refusal.noTable', { table, count: tablesOf(tournament) });
    const game = tournament.bookings.find(({ id }) => id === fixtureId);
    if (!game?.turn || !game.table) throw new Refusal('desk.refusal.gameGone');
    const other = tournament.bookings.find((booking) => booking.turn === game.turn && booking.table === table);
    if (other === game) return;
    if (other) setSlot(db, other.id, { turn: game.turn, table: game.table });
    setSlot(db, fixtureId, { turn: game.turn, table });
  });
}
