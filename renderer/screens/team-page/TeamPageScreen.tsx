import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import type { TeamPage } from '../../../core/stats/pages.ts';
import type { TeamRecord } from '../../../core/stats/win-loss.ts';
import { useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { teamColumn } from '../../ui/tables/columns.tsx';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { ListPanel } from '../history/ListPanel.tsx';
import { MatchList } from '../history/MatchList.tsx';
import { tournamentColumn, winLossColumns } from '../history/match-columns.tsx';
import { NoMatches } from '../history/NoMatches.tsx';
import { Cabinet, Form, Tiles, winLossTiles } from '../history/Summary.tsx';
import { PlayerPanels } from '../stars/PlayerPanels.tsx';

export default function TeamPageScreen({ teamId }: ScreenParams['teamPage']): ReactNode {
  const query = useApi('teamPage', teamId);
  const { team, isCareerClub } = query.data ?? {};
  return (
    <Screen
      title={team ? nameOf(team) : t('stats.heading.team')}
      picture={team && <TeamBadge team={team} size={3.4} />}
      actions={
        isCareerClub === false && (
          <Button size="small" icon="jersey" onClick={() => navigate({ screen: 'roster', teamId })}>
            {t('stats.side.roster')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(page) =>
          page.record.games === 0 ? (
            <NoMatches />
          ) : (
            <>
              <Tiles tiles={winLossTiles(page.record)} />
              <Tabs
                label={nameOf(page.team)}
                tabs={[
                  {
                    id: 'overview',
                    label: t('stats.player.overview'),
                    content: <Overview page={page} />,
                  },
                  { id: 'players', label: t('stats.history.players'), content: <PlayerPanels within={{ teamId }} /> },
                  { id: 'matches', label: t('stats.history.matches'), content: <MatchList within={{ teamId }} /> },
                ]}
              />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Overview({ page }: { page: TeamPage }): ReactNode {
  const { team, form, opponents, tournaments } = page;
  return (
    <Unfolding>
      <div className="columns history-level">
        <Form form={form} />
        <Cabinet of={{ teamId: team.id }} />
      </div>
      <ListPanel<TeamRecord>
        title={t('stats.side.headToHead')}
        subject={nameOf(team)}
        columns={[{ ...teamColumn(false), title: t('stats.heading.opponent') }, ...winLossColumns()]}
        rows={opponents}
        usual="games"
      />
      <ListPanel<TeamPage['tournaments'][number]>
        title={t('stats.side.byTournament')}
        subject={nameOf(team)}
        columns={[tournamentColumn(), ...winLossColumns()]}
        rows={tournaments}
      />
    </Unfolding>
  );
}
