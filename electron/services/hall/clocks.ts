import { z } from 'zod';
import { type Clock, clockSchema, pausedOrResumed, readingOf, startedClock } from '../../../core/hall/clock.ts';
import { currentTurn, turnAfter, turnsOf } from '../../../core/hall/turns.ts';
import { Refusal } from '../../../core/refusal.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { storedValue, storeValue } from '../../../db/settings.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { hasUnplayedGames } from '../../../db/turns.ts';

// Clocks are kept outside undo: taking a score back must not take the time back.

/** By tournament id. A clock ends with its turn's last result. */
export function clocksOf(db: Db): Record<number, Clock> {
  const stored = storedValue(db, 'clocks', z.record(z.string(), clockSchema)) ?? {};
  return Object.fromEntries(Object.entries(stored).filter(([id, { turn }]) => hasUnplayedGames(db, Number(id), turn)));
}

/** Pauses or resumes a clock that has time left. Otherwise it starts the first turn that has not had its time. */
export function pressClock(db: Db, tournamentId: number, now = Date.now()): void {
  transact(db, () => {
    const clock = clocksOf(db)[tournamentId];
    const hasTimeLeft = clock && readingOf(clock, now).stage !== 'over';
    const pressed = hasTimeLeft ? pausedOrResumed(clock, now) : nextClock(db, tournamentId, clock ?? null, now);
    storeValue(db, 'clocks', { ...clocksOf(db), [tournamentId]: pressed });
  });
}

export function resetClock(db: Db, tournamentId: number): void {
  transact(db, () => storeValue(db, 'clocks', { ...clocksOf(db), [tournamentId]: undefined }));
}

function nextClock(db: Db, tournamentId: number, ended: Clock | null, now: number): Clock {
  const tournament = tournamentById(db, tournamentId);
  const { phases, fixtures } = stateOf(tournament);
  const turns = turnsOf({ fixtures, entrants: tournament.entrants });
  const current = currentTurn(turns, ended);
  const turn = current && ended ? (turnAfter(turns, current) ?? current) : current;
  if (!turn) throw new Refusal('hall.refusal.noTurn');
  const playing = phases.filter(({ id }) => turn.games.some(({ phase }) => phase === id));
  return startedClock(turn.number, Math.max(...playing.map(({ rules }) => rules.minutes)), now);
}
