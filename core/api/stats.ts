import { z } from 'zod';
import { type HistoryChoices, honoursQuerySchema, matchFilterSchema, matchQuerySchema } from '../stats/filter.ts';
import type { MatchRow } from '../stats/match-row.ts';
import type {
  GoalOfTournament,
  GoalReplay,
  Honours,
  LoggedGame,
  MatchPage,
  PersonPage,
  PlayerPage,
  RatedPerson,
  Records,
  ScoredGoal,
  TeamPage,
} from '../stats/pages.ts';
import type { PlayerTables } from '../stats/player-rows.ts';
import { type Prize, prizeWinnerSchema } from '../stats/prizes.ts';
import type { TeamRecord } from '../stats/win-loss.ts';
import { idSchema, storedNameSchema } from '../teams/team.ts';
import { takes } from './call.ts';
import { pageSchema } from './page.ts';

export const statsCalls = {
  historyChoices: takes(matchFilterSchema).givesLong<HistoryChoices>(),
  matchCount: takes(matchFilterSchema).gives<number>(),
  matchList: takes(z.object({ query: matchQuerySchema, page: pageSchema })).givesLong<MatchRow[]>(),
  matchPage: takes(idSchema).givesLong<MatchPage>(),
  goalReplay: takes(z.object({ matchId: idSchema, ordinal: z.int().nonnegative() })).gives<GoalReplay>(),
  goalOfTournament: takes(idSchema).gives<GoalOfTournament | null>(),
  playerTables: takes(matchFilterSchema).givesLong<PlayerTables>(),
  playerPage: takes(idSchema).givesLong<PlayerPage>(),
  gameLog: takes(z.object({ playerId: idSchema, role: z.enum(['skater', 'goalie']) })).givesLong<LoggedGame[]>(),
  playerGoals: takes(idSchema).givesLong<ScoredGoal[]>(),
  teamRecords: takes(matchFilterSchema).gives<TeamRecord[]>(),
  teamPage: takes(idSchema).givesLong<TeamPage>(),
  ratedPeople: takes(z.void()).gives<RatedPerson[]>(),
  personPage: takes(storedNameSchema).givesLong<PersonPage>(),
  prizes: takes(prizeWinnerSchema).givesLong<Prize[]>(),
  honoursCount: takes(honoursQuerySchema).gives<number>(),
  honours: takes(z.object({ query: honoursQuerySchema, page: pageSchema.optional() })).givesLong<Honours[]>(),
  allTimeRecords: takes(matchFilterSchema).givesLong<Records>(),
};
