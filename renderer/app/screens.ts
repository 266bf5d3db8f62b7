import { type ComponentType, lazy } from 'react';
import type { ScreenName, ScreenParams } from '../../core/route.ts';
import HomeScreen from '../screens/home/HomeScreen.tsx';

/** All but the menu load on first use, which keeps the launch short. */
export const screens: { [Name in ScreenName]: ComponentType<ScreenParams[Name]> } = {
  home: HomeScreen,
  quickMatch: lazy(() => import('../screens/quick-match/QuickMatchScreen.tsx')),
  match: lazy(() => import('../screens/match/MatchScreen.tsx')),
  practice: lazy(() => import('../screens/practice/PracticeScreen.tsx')),
  trainer: lazy(() => import('../screens/trainer/TrainerScreen.tsx')),
  training: lazy(() => import('../screens/trainer/TrainingScreen.tsx')),
  settings: lazy(() => import('../screens/settings/SettingsScreen.tsx')),
  tournaments: lazy(() => import('../screens/tournaments/TournamentsScreen.tsx')),
  newTournament: lazy(() => import('../screens/new-tournament/NewTournamentScreen.tsx')),
  tournament: lazy(() => import('../screens/tournament/TournamentScreen.tsx')),
  teams: lazy(() => import('../screens/teams/TeamsScreen.tsx')),
  club: lazy(() => import('../screens/club/ClubScreen.tsx')),
  season: lazy(() => import('../screens/season/SeasonScreen.tsx')),
  roster: lazy(() => import('../screens/roster/RosterScreen.tsx')),
  import: lazy(() => import('../screens/import/ImportScreen.tsx')),
  history: lazy(() => import('../screens/history/HistoryScreen.tsx')),
  matchPage: lazy(() => import('../screens/match-page/MatchPageScreen.tsx')),
  playerPage: lazy(() => import('../screens/player-page/PlayerPageScreen.tsx')),
  teamPage: lazy(() => import('../screens/team-page/TeamPageScreen.tsx')),
  personPage: lazy(() => import('../screens/person-page/PersonPageScreen.tsx')),
  compare: lazy(() => import('../screens/compare/CompareScreen.tsx')),
  careers: lazy(() => import('../screens/careers/CareersScreen.tsx')),
  career: lazy(() => import('../screens/career/CareerScreen.tsx')),
  lockerRoom: lazy(() => import('../screens/locker-room/LockerRoomScreen.tsx')),
  board: lazy(() => import('../screens/board/BoardScreen.tsx')),
  paper: lazy(() => import('../screens/paper/PaperScreen.tsx')),
};
