import type { statsCalls } from '../../../core/api/stats.ts';
import { historyChoices } from '../../../db/match-list.ts';
import { playerTables } from '../../services/leaders.ts';
import type { Handlers } from '../handler.ts';

export const statsHandlers: Handlers<typeof statsCalls> = {
  historyChoices: ({ db }, filter) => historyChoices(db, filter),
  playerTables: ({ db }, filter) => playerTables(db, filter),
};
