import type { statsCalls } from '../../../core/api/stats.ts';
import { playerTables } from '../../services/leaders.ts';
import type { Handlers } from '../handler.ts';

export const statsHandlers: Handlers<typeof statsCalls> = {
  playerTables: ({ db }, filter) => playerTables(db, filter),
};
