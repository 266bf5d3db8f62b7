import type { ComponentType } from 'react';
import type { ScreenName, ScreenParams } from '../../core/route.ts';
import HomeScreen from '../screens/home/HomeScreen.tsx';
import { onDemand } from './on-demand.tsx';

/** All but the menu load on first use, which keeps the launch short. */
export const screens: { [Name in ScreenName]: ComponentType<ScreenParams[Name]> } = {
  home: HomeScreen,
  quickMatch: onDemand(() => import('../screens/quick-match/QuickMatchScreen.tsx')),
  match: onDemand(() => import('../screens/match/MatchScreen.tsx')),
  practice: onDemand(() => import('../screens/practice/PracticeScreen.tsx')),
  trainer: onDemand(() => import('../screens/trainer/TrainerScreen.tsx')),
  training: onDemand(() => import('../screens/trainer/TrainingScreen.tsx')),
  settings: onDemand(() => import('../screens/settings/SettingsScreen.tsx')),
  tournaments: onDemand(() => import('../screens/tournaments/TournamentsScreen.tsx')),
  newTournament: onDemand(() => import('../screens/new-tournament/NewTournamentScreen.tsx')),
  tournament: onDemand(() => import('../screens/tournament/TournamentScreen.tsx')),
  teams: onDemand(() => import('../screens/teams/TeamsScreen.tsx')),
  club: onDemand(() => import('../screens/club/ClubScreen.tsx')),
  season: onDemand(() => import('../screens/season/SeasonScreen.tsx')),
  roster: onDemand(() => import('../screens/roster/RosterScreen.tsx')),
  import: onDemand(() => import('../screens/import/ImportScreen.tsx')),
  history: onDemand(() => import('../screens/history/HistoryScreen.tsx')),
  matchPage: onDemand(() => import('../screens/match-page/MatchPageScreen.tsx')),
  playerPage: onDemand(() => import('../screens/player-page/PlayerPageScreen.tsx')),
  teamPage: onDemand(() => import('../screens/team-page/TeamPageScreen.tsx')),
  personPage: onDemand(() => import('../screens/person-page/PersonPageScreen.tsx')),
  compare: onDemand(() => import('../screens/compare/CompareScreen.tsx')),
  careers: onDemand(() => import('../screens/careers/CareersScreen.tsx')),
  career: onDemand(() => import('../screens/career/CareerScreen.tsx')),
  lockerRoom: onDemand(() => import('../screens/locker-room/LockerRoomScreen.tsx')),
  board: onDemand(() => import('../screens/board/BoardScreen.tsx')),
  paper: onDemand(() => import('../screens/paper/PaperScreen.tsx')),
};
