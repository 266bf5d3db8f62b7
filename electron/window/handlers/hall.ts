import type { hallCalls } from '../../../core/api/hall.ts';
import { clocksOf, pressClock, resetClock } from '../../services/hall/clocks.ts';
import { moveGame, setTables } from '../../services/hall/turns.ts';
import type { Handlers } from '../handler.ts';
import { publishHandlers } from './publish.ts';

export const hallHandlers: Handlers<typeof hallCalls> = {
  setTables: ({ db }, { tournamentId, tables }) => setTables(db, tournamentId, tables),
  moveGame: ({ db }, { fixtureId, table }) => moveGame(db, fixtureId, table),
  clocks: ({ db }) => clocksOf(db),
  pressClock: ({ db }, { tournamentId }) => pressClock(db, tournamentId),
  resetClock: ({ db }, { tournamentId }) => resetClock(db, tournamentId),
  ...publishHandlers,
};
