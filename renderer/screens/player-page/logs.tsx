import { type ReactNode, useState } from 'react';
import type { Line } from '../../../core/stats/line.ts';
import { kmh } from '../../../core/stats/measures.ts';
import type { GoalRef, LoggedGame, ScoredGoal } from '../../../core/stats/pages.ts';
import { goalieGame, skaterGame } from '../../../core/stats/player-rows.ts';
import type { Team } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { useApi } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { forOneGame, goalieNumbers, type StatsColumn, skaterNumbers } from '../../ui/tables/columns.tsx';
import { UNKNOWN } from '../../ui/tables/numbers.ts';
import { ListPanel } from '../history/ListPanel.tsx';
import { columnsOf, outingColumns } from '../history/match-columns.tsx';
import { clockText } from '../match/board.ts';
import { ReplayButton, ReplayDialog } from '../match-page/ReplayDialog.tsx';

interface LogProps {
  playerId: number;
  name: string;
}

export function GameLog({ playerId, name, inGoal }: LogProps & { inGoal: boolean }): ReactNode {
  const log = <Row,>(
    games: LoggedGame[],
    rowOf: (line: Line, team: Team) => Row,
    numbers: StatsColumn<Row>[],
  ): ReactNode => (
    <ListPanel<LoggedGame>
      title={t(inGoal ? 'stats.player.gameLogInGoal' : 'stats.player.gameLog')}
      subject={name}
      columns={[
        ...outingColumns(),
        ...columnsOf(({ line, match, side }: LoggedGame) => rowOf(line, match.teams[side]), forOneGame(numbers)),
      ]}
      rows={games}
    />
  );
  return (
    <Loaded query={useApi('gameLog', { playerId, role: inGoal ? 'goalie' : 'skater' })}>
      {(games) => (inGoal ? log(games, goalieGame, goalieNumbers()) : log(games, skaterGame, skaterNumbers()))}
    </Loaded>
  );
}

export function Goals({ playerId, name }: LogProps): ReactNode {
  const [replayed, setReplayed] = useState<number | null>(null);
  return (
    <Loaded query={useApi('playerGoals', playerId)}>
      {(goals) => {
        if (goals.length === 0)
          return <Empty icon="stick" title={t('stats.player.noGoals')} text={t('stats.player.noGoalsText')} />;
        const reel = goals.filter(({ seconds }) => seconds !== null);
        const show = (goal: GoalRef): void =>
          setReplayed(reel.findIndex(({ matchId, ordinal }) => matchId === goal.matchId && ordinal === goal.ordinal));
        return (
          <>
            <ListPanel<ScoredGoal>
              title={t('stats.player.goals')}
              subject={name}
              columns={goalColumns()}
              rows={goals}
              extra={{
                field: 'replay',
                title: t('stats.heading.replay'),
                value: () => null,
                cell: (goal) =>
                  goal.seconds !== null && <ReplayButton title={titleOf(goal)} onClick={() => show(goal)} />,
              }}
            />
            <ReplayDialog reel={reel} titleOf={titleOf} shown={replayed} onShow={setReplayed} />
          </>
        );
      }}
    </Loaded>
  );
}

function titleOf({ match: { teams }, seconds }: ScoredGoal): string {
  return `${nameOf(teams.home)} – ${nameOf(teams.away)}, ${clockText(seconds ?? 0)}`;
}

function goalColumns(): StatsColumn<ScoredGoal>[] {
  return [
    ...outingColumns(),
    {
      field: 'assists',
      title: t('stats.heading.assists'),
      isText: true,
      value: ({ assists }) => assists.map((name) => playerName(t, name)).join(', ') || null,
    },
    {
      field: 'seconds',
      title: t('stats.heading.time'),
      value: ({ seconds }) => seconds && Math.floor(seconds),
      cell: ({ seconds }) => (seconds === null ? UNKNOWN : clockText(seconds)),
    },
    {
      field: 'speed',
      title: t('stats.column.hardestShot.short'),
      explanation: t('stats.player.shotSpeed'),
      shown: 'tenths',
      value: ({ speed }) => speed && kmh(speed),
    },
  ];
}
