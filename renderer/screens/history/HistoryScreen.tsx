import './history.css';
import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { SCOPES, type Scope } from '../../../core/stats/filter.ts';
import type { RatedPerson } from '../../../core/stats/pages.ts';
import type { TeamRecord } from '../../../core/stats/win-loss.ts';
import { useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Select } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { numberColumns, personColumn, teamColumn } from '../../ui/tables/columns.tsx';
import { useRemembered } from '../../ui/tables/remembered.ts';
import { ExportButton } from '../export/ExportButton.tsx';
import { PlayerPanels } from '../stars/PlayerPanels.tsx';
import { HonoursList } from './HonoursList.tsx';
import { ListPanel } from './ListPanel.tsx';
import { MatchList } from './MatchList.tsx';
import { winLossColumns } from './match-columns.tsx';
import { NoMatches } from './NoMatches.tsx';
import { RecordsBoard } from './RecordsBoard.tsx';

export default function HistoryScreen({ tab = 'matches' }: ScreenParams['history']): ReactNode {
  const [scope, setScope] = useRemembered<Scope>('scope of history', 'main');
  const stored = useApi('matchCount', { scope: 'all' });
  const tabs = {
    matches: <MatchList within={{ scope: 'all' }} />,
    players: <PlayerPanels within={{ scope }} />,
    teams: <Teams scope={scope} />,
    people: <People />,
    honours: <HonoursList scope={scope} />,
    records: <Records scope={scope} />,
  };
  const actions = (
    <>
      {tab !== 'matches' && tab !== 'people' && (
        <Select
          bare
          label={t('stats.filter.scope')}
          options={SCOPES.map((value) => ({ value, label: t(`stats.scope.${value}`) }))}
          value={scope}
          onChange={setScope}
        />
      )}
      <ExportButton table={{ what: 'everything' }} label={t('stats.history.exportAll')} />
    </>
  );
  return (
    <Screen title={t('stats.history.title')} actions={stored.data ? actions : undefined}>
      <Loaded query={stored}>
        {(count) =>
          count === 0 ? (
            <NoMatches />
          ) : (
            <Tabs
              label={t('stats.history.title')}
              tabs={(Object.keys(tabs) as (keyof typeof tabs)[]).map((id) => ({
                id,
                label: t(`stats.history.${id}`),
                content: tabs[id],
              }))}
            />
          )
        }
      </Loaded>
    </Screen>
  );
}

function Teams({ scope }: { scope: Scope }): ReactNode {
  return (
    <Loaded query={useApi('teamRecords', { scope })}>
      {(rows) =>
        rows.length === 0 ? (
          <NoMatches />
        ) : (
          <ListPanel<TeamRecord>
            title={t('stats.history.teams')}
            columns={[teamColumn(false), ...winLossColumns()]}
            rows={rows}
            usual="winShare"
            withRanks
          />
        )
      }
    </Loaded>
  );
}

function People(): ReactNode {
  return (
    <Loaded query={useApi('ratedPeople', undefined)}>
      {(rows) =>
        rows.length === 0 ? (
          <Empty icon="person" title={t('stats.history.noPeople')} text={t('stats.history.noPeopleText')}>
            <Button onClick={() => navigate({ screen: 'quickMatch' })}>{t('stats.quickMatch')}</Button>
          </Empty>
        ) : (
          <ListPanel<RatedPerson>
            title={t('stats.history.people')}
            columns={[personColumn(), ...numberColumns('elo'), ...winLossColumns()]}
            rows={rows}
            usual="elo"
            withRanks
          />
        )
      }
    </Loaded>
  );
}

function Records({ scope }: { scope: Scope }): ReactNode {
  return <Loaded query={useApi('allTimeRecords', { scope })}>{(records) => <RecordsBoard records={records} />}</Loaded>;
}
