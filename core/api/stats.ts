import { matchFilterSchema } from '../stats/filter.ts';
import type { PlayerTables } from '../stats/player-rows.ts';
import { takes } from './call.ts';

export const statsCalls = {
  playerTables: takes(matchFilterSchema).gives<PlayerTables>(),
};
