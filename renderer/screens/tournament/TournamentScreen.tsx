import './tournament.css';
import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { useApi } from '../../app/api.ts';
import { goBack } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { TournamentSharing } from '../export/TournamentSharing.tsx';
import { ResumeOffer } from '../match/ResumeOffer.tsx';
import { Stars } from '../stars/Stars.tsx';
import { Bracket } from './bracket/Bracket.tsx';
import { TeamsTab } from './entrants/TeamsTab.tsx';
import { formatOf } from './format.ts';
import { Manage } from './Manage.tsx';
import { Overview } from './overview/Overview.tsx';
import { Podium } from './places/Podium.tsx';
import { SimulationBar } from './play/SimulationBar.tsx';
import { OutdatedQuestion } from './results/OutdatedQuestion.tsx';
import { ResultDesk } from './results/ResultDesk.tsx';
import { ScheduleTab } from './schedule/ScheduleTab.tsx';
import { StandingsTab } from './standings/StandingsTab.tsx';

export default function TournamentScreen({ tournamentId }: ScreenParams['tournament']): ReactNode {
  const query = useApi('tournament', { tournamentId });
  const view = query.isError ? undefined : query.data;
  return (
    <Screen
      title={view?.name ?? t('desk.tournament')}
      subtitle={view && formatOf(view)}
      undoable
      actions={
        view && (
          <>
            <TournamentSharing tournamentId={tournamentId} />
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
  const playoff = (
    <Panel className="desk-playoff">
      {view.podium && <Podium podium={view.podium} />}
      <Bracket view={view} />
    </Panel>
  );
  const tabs = [
    ['overview', <Overview key="overview" view={view} />],
    ['schedule', <ScheduleTab key="schedule" view={view} />],
    ['standings', <StandingsTab key="standings" view={view} />],
    ['playoff', view.bracket.length > 0 && playoff],
    ['stars', <Stars key="stars" tournamentId={view.id} />],
    ['teams', <TeamsTab key="teams" view={view} />],
  ] as const;
  return (
    <>
      <ResumeOffer tournamentId={view.id} />
      <Tabs
        label={t('desk.tournament')}
        tabs={tabs.flatMap(([id, content]) => (content ? [{ id, label: t(`desk.tab.${id}`), content }] : []))}
      />
      <SimulationBar tournamentId={view.id} />
      <ResultDesk view={view} />
      <OutdatedQuestion rules={view.rules} />
    </>
  );
}
