import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import type { PersonPage } from '../../../core/stats/pages.ts';
import type { PersonRecord, TeamRecord } from '../../../core/stats/win-loss.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { personColumn, teamColumn } from '../../ui/tables/columns.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { CompareButton } from '../compare/CompareButton.tsx';
import { CombinationGoals } from '../history/CombinationGoals.tsx';
import { ListPanel } from '../history/ListPanel.tsx';
import { MatchList } from '../history/MatchList.tsx';
import { winLossColumns } from '../history/match-columns.tsx';
import { NoMatches } from '../history/NoMatches.tsx';
import { Cabinet, Form, Tiles, winLossTiles } from '../history/Summary.tsx';
import { LookButton } from '../look/LookButton.tsx';
import './person-page.css';
import { RatingChart } from './RatingChart.tsx';

export default function PersonPageScreen({ person }: ScreenParams['personPage']): ReactNode {
  const query = useApi('personPage', person);
  return (
    <Screen title={query.data?.person ?? person} actions={<CompareButton first={{ person }} />}>
      <Loaded query={query}>
        {(page) =>
          page.record.games === 0 ? (
            <NoMatches />
          ) : (
            <>
              <div className="person-hero">
                <LookButton person={page.person} size={5.5} />
                <Tiles
                  tiles={[
                    { label: t('stats.side.rating'), value: numberText(page.ratings.at(-1)?.rating ?? null) },
                    ...winLossTiles(page.record),
                  ]}
                />
              </div>
              <Tabs
                label={page.person}
                tabs={[
                  {
                    id: 'overview',
                    label: t('stats.player.overview'),
                    content: <Overview page={page} />,
                  },
                  {
                    id: 'matches',
                    label: t('stats.history.matches'),
                    content: <MatchList within={{ scope: 'all', person }} />,
                  },
                ]}
              />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Overview({ page }: { page: PersonPage }): ReactNode {
  const { person, ratings, form, combinations, opponents, teams } = page;
  return (
    <Unfolding>
      <div className="columns">
        <RatingChart steps={ratings} />
        <div className="stack">
          <Form form={form} />
          <Cabinet of={{ person }} />
        </div>
      </div>
      <CombinationGoals subject={person} counts={combinations} />
      <ListPanel<PersonRecord>
        title={t('stats.side.headToHead')}
        subject={person}
        columns={[{ ...personColumn(), title: t('stats.heading.opponent') }, ...winLossColumns()]}
        rows={opponents}
        usual="games"
      />
      <ListPanel<TeamRecord>
        title={t('stats.side.byTeam')}
        subject={person}
        columns={[teamColumn(false), ...winLossColumns()]}
        rows={teams}
        usual="games"
      />
    </Unfolding>
  );
}
