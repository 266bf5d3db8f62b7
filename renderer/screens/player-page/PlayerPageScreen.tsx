import { type ReactNode, useDeferredValue, useEffect } from 'react';
import { shownAs } from '../../../core/export/fields.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import type { InTournament, PlayerPage } from '../../../core/stats/pages.ts';
import type { GoalieRow, SkaterRow } from '../../../core/stats/player-rows.ts';
import type { Statistic } from '../../../core/stats/statistics.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { askAhead, useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { goalieNumbers, numberColumns, skaterNumbers, teamColumn } from '../../ui/tables/columns.tsx';
import { TeamLink } from '../../ui/tables/links.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { CardButton } from '../cards/CardButton.tsx';
import { CompareButton } from '../compare/CompareButton.tsx';
import { CombinationGoals } from '../history/CombinationGoals.tsx';
import { ListPanel } from '../history/ListPanel.tsx';
import { tournamentColumn } from '../history/match-columns.tsx';
import { Cabinet, type Tile } from '../history/Summary.tsx';
import { ShotMap } from '../match-page/ShotMap.tsx';
import { Hero } from './Hero.tsx';
import { GameLog, Goals } from './logs.tsx';

const SKATER_TILES = ['games', 'goals', 'assists', 'points', 'shots', 'gameScore'] as const;
const GOALIE_TILES = ['games', 'saves', 'savePercentage', 'goalsAgainstAverage', 'shutouts', 'gameScore'] as const;

export default function PlayerPageScreen({ playerId }: ScreenParams['playerPage']): ReactNode {
  const query = useApi('playerPage', playerId);
  // Worked out while the page is drawn.
  useEffect(() => void askAhead('prizes', { playerId }), [playerId]);
  const page = useDeferredValue(query.data);
  if (!page || query.isError)
    return (
      <Screen title={t('stats.player.title')}>
        <Loaded query={query}>{() => null}</Loaded>
      </Screen>
    );
  const { player, team, totals } = page;
  const name = playerName(t, player.name);
  const numbers = totals[0] && tilesOf(totals[0]);
  return (
    <Screen
      title={name}
      subtitle={
        <span className="row">
          <TeamLink team={team} />
          <span>· {t(`app.position.${player.position}`)}</span>
          {player.number !== null && (
            <span>
              · {t('stats.column.number.short')} {player.number}
            </span>
          )}
          {page.retired && <span className="badge">{t('stats.player.retired')}</span>}
        </span>
      }
      actions={
        numbers && (
          <>
            <CompareButton first={{ playerId }} />
            <AllTimeCard page={page} numbers={numbers} />
          </>
        )
      }
    >
      <Hero page={page} numbers={numbers} />
      {numbers ? (
        <Tabs
          label={name}
          tabs={[
            {
              id: 'overview',
              label: t('stats.player.overview'),
              content: <Overview page={page} name={name} />,
            },
            {
              id: 'games',
              label: t('stats.player.gameLog'),
              content: totals.map((row) => (
                <GameLog key={row.position} playerId={playerId} name={name} inGoal={isGoalie(row)} />
              )),
            },
            { id: 'goals', label: t('stats.player.goals'), content: <Goals playerId={playerId} name={name} /> },
          ]}
        />
      ) : (
        <Empty icon="jersey" title={t('stats.player.none')} text={t('stats.player.noneText')} />
      )}
    </Screen>
  );
}

function AllTimeCard({ page: { player, team }, numbers }: { page: PlayerPage; numbers: Tile[] }): ReactNode {
  const prizes = useApi('prizes', { playerId: player.id }).data;
  const awards = prizes?.map(({ name, won }) => t(`stats.award.${name}`) + (won.length > 1 ? ` ×${won.length}` : ''));
  return <CardButton card={{ kind: 'player', player, team, caption: t('stats.history.allTime'), numbers, awards }} />;
}

function tilesOf(row: StarRow): Tile[] {
  const tile = (name: Statistic, value: number | null): Tile => ({
    label: t(`stats.column.${name}.name`),
    value: numberText(value, shownAs(name)),
  });
  return isGoalie(row)
    ? GOALIE_TILES.map((name) => tile(name, row[name]))
    : SKATER_TILES.map((name) => tile(name, row[name]));
}

function Overview({ page, name }: { page: PlayerPage; name: string }): ReactNode {
  const { asSkater, asGoalie, shotMap, combinations, totals } = page;
  const inGoal = totals[0]?.position === 'G';
  // Turned so that he always attacks to the right and defends to the left, whichever end he had.
  const shots = shotMap.shots.map((shot) => {
    const turn = (shot.side === 'home') === inGoal ? -1 : 1;
    return { ...shot, side: 'home' as const, x: shot.x * turn, y: shot.y * turn };
  });
  const where = [tournamentColumn(), teamColumn(), ...numberColumns('number')];
  return (
    <Unfolding>
      <div className="columns history-level">
        {shotMap.games > 0 && (
          <Panel title={t(inGoal ? 'stats.player.shotsFaced' : 'stats.match.shotMap')}>
            <ShotMap shots={shots}>
              <span>{t('stats.player.lastGames', { games: shotMap.games })}</span>
            </ShotMap>
          </Panel>
        )}
        <Cabinet of={{ playerId: page.player.id }} />
      </div>
      <CombinationGoals subject={name} counts={combinations} />
      {asSkater.length > 0 && (
        <ListPanel<SkaterRow & InTournament>
          title={t('stats.player.career')}
          subject={name}
          columns={[...where, ...skaterNumbers()]}
          rows={asSkater}
        />
      )}
      {asGoalie.length > 0 && (
        <ListPanel<GoalieRow & InTournament>
          title={t('stats.player.careerInGoal')}
          subject={name}
          columns={[...where, ...goalieNumbers()]}
          rows={asGoalie}
        />
      )}
    </Unfolding>
  );
}
