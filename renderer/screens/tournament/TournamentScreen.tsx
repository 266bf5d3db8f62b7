import { useTournament } from './use-tournament.ts';
import './tournament.css';
import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { goBack } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { TournamentSharing } from '../export/TournamentSharing.tsx';
import { PeopleStars } from '../hall/PeopleStars.tsx';
import { PublishButton } from '../hall/PublishButton.tsx';
import { TurnClock } from '../hall/TurnClock.tsx';
import { ResumeOffer } from '../match/ResumeOffer.tsx';
import { Stars } from '../stars/Stars.tsx';
import { BracketTab } from './bracket/BracketTab.tsx';
import { TeamsTab } from './entrants/TeamsTab.tsx';
import { formatOf } from './format.ts';
import { Manage } from './Manage.tsx';
import { Overview } from './overview/Overview.tsx';
import { PlacesTab } from './places/PlacesTab.tsx';
import { PlanTab } from './plan/PlanTab.tsx';
import { SimulationBar } from './play/SimulationBar.tsx';
import { OutdatedQuestion } from './results/OutdatedQuestion.tsx';
import { ResultDesk } from './results/ResultDesk.tsx';
import { ScheduleTab } from './schedule/ScheduleTab.tsx';
import { StandingsTab } from './standings/StandingsTab.tsx';

export default function TournamentScreen({ tournamentId }: ScreenParams['tournament']): ReactNode {
  const query = useTournament(tournamentId);
  const view = query.isError ? undefined : query.data;
  return (
    <Screen
      title={view?.name ?? t('desk.tournament')}
      subtitle={view && formatOf(view)}
      undoable
      actions={
        view && (
          <>
            {view.venue === 'tables' && !view.finished && <TurnClock view={view} />}
            <PublishButton tournamentId={tournamentId} />
            <TournamentSharing view={view} />
            <Manage tournament={view} onDeleted={goBack} />
          </>
        )
      }
    >
      <Loaded query={query}>{(loaded) => <Desk view={loaded} />}</Loaded>
    </Screen>
  );
}

function Desk({ view }: { view: TournamentView }): ReactNode {
  const isHall = view.venue === 'tables';
  const tables = view.phases.filter(({ groups }) => groups.length > 0);
  const brackets = view.phases.filter(({ bracket }) => bracket.length > 0);
  const tabs = [
    ['overview', <Overview key="overview" view={view} />],
    ['schedule', <ScheduleTab key="schedule" view={view} />],
    ['standings', tables.length > 0 && <StandingsTab key="standings" view={view} phases={tables} />],
    ['playoff', brackets.length > 0 && <BracketTab key="playoff" view={view} phases={brackets} />],
    ['places', <PlacesTab key="places" view={view} />],
    ['stars', isHall ? <PeopleStars key="stars" view={view} /> : <Stars key="stars" tournamentId={view.id} />],
    ['teams', <TeamsTab key="teams" view={view} />],
    ['plan', <PlanTab key="plan" view={view} />],
  ] as const;
  return (
    <>
      <ResumeOffer tournamentId={view.id} />
      <Tabs
        label={t('desk.tournament')}
        tabs={tabs.flatMap(([id, content]) =>
          content ? [{ id, label: t(`desk.tab.${id === 'teams' && isHall ? 'people' : id}`), content }] : [],
        )}
      />
      <SimulationBar tournamentId={view.id} />
      <ResultDesk view={view} />
      <OutdatedQuestion view={view} />
    </>
  );
}
