import type { statsCalls } from '../../../core/api/stats.ts';
import { countMatches, historyChoices, listMatches } from '../../../db/match-list.ts';
import { goalOfTournament } from '../../services/best-goal.ts';
import { honoursList } from '../../services/honours.ts';
import { playerTables } from '../../services/leaders.ts';
import { goalReplay, matchPage } from '../../services/match-page.ts';
import { gameLog, playerGoals, playerPage } from '../../services/player-page.ts';
import { allTimeRecords } from '../../services/records.ts';
import { personPage, ratedPeople, teamPage, teamRecords } from '../../services/win-loss.ts';
import type { Handlers } from '../handler.ts';

export const statsHandlers: Handlers<typeof statsCalls> = {
  historyChoices: ({ db }, filter) => historyChoices(db, filter),
  matchCount: ({ db }, filter) => countMatches(db, filter),
  matchList: ({ db }, { query, page }) => listMatches(db, query, page),
  matchPage: ({ db }, matchId) => matchPage(db, matchId),
  goalReplay: ({ db }, goal) => goalReplay(db, goal),
  goalOfTournament: ({ db }, tournamentId) => goalOfTournament(db, tournamentId),
  playerTables: ({ db }, filter) => playerTables(db, filter),
  playerPage: ({ db }, playerId) => playerPage(db, playerId),
  gameLog: ({ db }, { playerId, role }) => gameLog(db, playerId, role),
  playerGoals: ({ db }, playerId) => playerGoals(db, playerId),
  teamRecords: ({ db }, filter) => teamRecords(db, filter),
  teamPage: ({ db }, teamId) => teamPage(db, teamId),
  ratedPeople: ({ db }) => ratedPeople(db),
  personPage: ({ db }, person) => personPage(db, person),
  honours: ({ db }, query) => honoursList(db, query),
  allTimeRecords: ({ db }, filter) => allTimeRecords(db, filter),
};
