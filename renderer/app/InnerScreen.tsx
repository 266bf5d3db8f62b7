import type { ComponentType, ReactNode } from 'react';
import type { Route, ScreenName, ScreenParams } from '../../core/route.ts';
import CareerScreen from '../screens/career/CareerScreen.tsx';
import CareersScreen from '../screens/careers/CareersScreen.tsx';
import ClubScreen from '../screens/club/ClubScreen.tsx';
import CompareScreen from '../screens/compare/CompareScreen.tsx';
import HistoryScreen from '../screens/history/HistoryScreen.tsx';
import ImportScreen from '../screens/import/ImportScreen.tsx';
import LockerRoomScreen from '../screens/locker-room/LockerRoomScreen.tsx';
import MatchScreen from '../screens/match/MatchScreen.tsx';
import MatchPageScreen from '../screens/match-page/MatchPageScreen.tsx';
import NewTournamentScreen from '../screens/new-tournament/NewTournamentScreen.tsx';
import PersonPageScreen from '../screens/person-page/PersonPageScreen.tsx';
import PlayerPageScreen from '../screens/player-page/PlayerPageScreen.tsx';
import PracticeScreen from '../screens/practice/PracticeScreen.tsx';
import QuickMatchScreen from '../screens/quick-match/QuickMatchScreen.tsx';
import RosterScreen from '../screens/roster/RosterScreen.tsx';
import SeasonScreen from '../screens/season/SeasonScreen.tsx';
import SettingsScreen from '../screens/settings/SettingsScreen.tsx';
import TeamPageScreen from '../screens/team-page/TeamPageScreen.tsx';
import TeamsScreen from '../screens/teams/TeamsScreen.tsx';
import TournamentScreen from '../screens/tournament/TournamentScreen.tsx';
import TournamentsScreen from '../screens/tournaments/TournamentsScreen.tsx';
import TrainerScreen from '../screens/trainer/TrainerScreen.tsx';
import TrainingScreen from '../screens/trainer/TrainingScreen.tsx';

type InnerName = Exclude<ScreenName, 'home' | 'board' | 'paper'>;

const screens: { [Name in InnerName]: ComponentType<ScreenParams[Name]> } = {
  quickMatch: QuickMatchScreen,
  match: MatchScreen,
  practice: PracticeScreen,
  trainer: TrainerScreen,
  training: TrainingScreen,
  settings: SettingsScreen,
  tournaments: TournamentsScreen,
  newTournament: NewTournamentScreen,
  tournament: TournamentScreen,
  teams: TeamsScreen,
  club: ClubScreen,
  season: SeasonScreen,
  roster: RosterScreen,
  import: ImportScreen,
  history: HistoryScreen,
  matchPage: MatchPageScreen,
  playerPage: PlayerPageScreen,
  teamPage: TeamPageScreen,
  personPage: PersonPageScreen,
  compare: CompareScreen,
  careers: CareersScreen,
  career: CareerScreen,
  lockerRoom: LockerRoomScreen,
};

/** The screens behind the menu. They load as one file, once the menu is up. */
export default function InnerScreen({ screen, ...params }: Route & { screen: InnerName }): ReactNode {
  const Shown = screens[screen] as ComponentType<object>;
  return <Shown {...params} />;
}
