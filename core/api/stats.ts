import { type HistoryChoices, matchFilterSchema } from '../stats/filter.ts';
import type { PlayerTables } from '../stats/player-rows.ts';
import { takes } from './call.ts';

export const statsCalls = {
  historyChoices: takes(matchFilterSchema).gives<HistoryChoices>(),
  playerTables: takes(matchFilterSchema).gives<PlayerTables>(),
};
