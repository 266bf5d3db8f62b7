import { rowsOn } from '../../../core/api/page.ts';
import type { statsCalls } from '../../../core/api/stats.ts';
import { countMatches, historyChoices, listMatches } from '../../../db/match-list.ts';
import { goalOfTournament } from '../../services/history/best-goal.ts';
import { honoursList } from '../../services/history/honours.ts';
import { playerTables } from '../../services/history/leaders.ts';
import { goalReplay, matchPage } from '../../services/history/match-page.ts';
import { gameLog, playerGoals, playerPage } from '../../services/history/player-page.ts';
import { prizesOf } from '../../services/history/prizes.ts';
import { allTimeRecords } from '../../services/history/records.ts';
import { personPage, ratedPeople, teamPage, teamRecords } from '../../services/history/win-loss.ts';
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
  prizes: ({ db }, winner) => prizesOf(db, winner),
  honoursCount: ({ db }, query) => honoursList(db, query).length,
  honours: ({ db }, { query, page }) => (page ? rowsOn(page, honoursList(db, query)) : honoursList(db, query)),
  allTimeRecords: ({ db }, filter) => allTimeRecords(db, filter),
};
