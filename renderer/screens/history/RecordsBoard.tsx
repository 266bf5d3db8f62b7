import './history.css';
import type { ReactNode } from 'react';
import { dayOf } from '../../../core/stats/match-row.ts';
import { RECORDS, type RecordEntry, type RecordName, type Records } from '../../../core/stats/pages.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { shownTable } from '../../ui/tables/columns.tsx';
import { PlayerLink, TeamLink } from '../../ui/tables/links.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { clockText } from '../match/board.ts';
import { NoStars } from '../stars/PlayerPanels.tsx';
import { ScoreLink } from './match-columns.tsx';
import { dayText } from './when.ts';

const UNITS = {
  biggestWin: 'goals',
  mostGoalsInGame: 'goals',
  winningStreak: 'wins',
  longestGame: 'seconds',
  fastestGoal: 'seconds',
  hardestShot: 'kmh',
  goals: 'goals',
  assists: 'assists',
  points: 'points',
  saves: 'saves',
} as const satisfies Record<RecordName, string>;

export function RecordsBoard({ records }: { records: Records }): ReactNode {
  const held = RECORDS.filter((record) => records[record].length > 0);
  if (held.length === 0) return <NoStars />;
  const table = shownTable(
    t('stats.history.records'),
    [
      { field: 'record', title: t('stats.heading.record'), value: ({ record }) => t(`stats.record.${record}`) },
      { field: 'figure', title: t('stats.heading.figure'), value: ({ amount }) => Math.round(amount * 10) / 10 },
      { field: 'name', title: t('stats.heading.name'), value: ({ player }) => player && playerName(t, player.name) },
      { field: 'team', title: t('stats.heading.team'), value: ({ team }) => team && teamLabel(team) },
      { field: 'home', title: t('app.side.home'), value: ({ match }) => teamLabel(match.teams.home) },
      { field: 'away', title: t('app.side.away'), value: ({ match }) => teamLabel(match.teams.away) },
      { field: 'tournament', title: t('stats.heading.tournament'), value: ({ match }) => match.tournament },
      { field: 'date', title: t('stats.heading.date'), shown: 'date', value: ({ match }) => dayOf(match.playedAt) },
      { field: 'unit', title: t('stats.unit.heading'), value: ({ record }) => t(`stats.unit.${UNITS[record]}`) },
      { field: 'asShown', title: t('stats.asShown'), value: ({ record, amount }) => recordText(record, amount) },
    ],
    held.flatMap((record) => records[record].map((entry) => ({ ...entry, record }))),
  );
  return (
    <>
      <div className="row history-tools">
        <ExportButton table={table} />
      </div>
      <div className="columns history-records">
        <Unfolding>
          {held.map((record) => (
            <Panel key={record} title={t(`stats.record.${record}`)}>
              <ol>
                {records[record].map((entry) => (
                  <li
                    key={`${entry.match.id} ${entry.player?.playerId} ${entry.amount}`}
                    data-best={entry.amount === records[record][0]?.amount}
                  >
                    <span className="headline">{recordText(record, entry.amount)}</span>
                    <div>
                      <Holder entry={entry} />
                      <small className="muted truncated">
                        {entry.match.tournament ?? t('stats.quickMatch')} · {dayText(entry.match.playedAt)}
                      </small>
                    </div>
                    <ScoreLink
                      match={entry.match}
                      from={entry.team ? (entry.team.id === entry.match.teams.home.id ? 'home' : 'away') : undefined}
                    />
                  </li>
                ))}
              </ol>
            </Panel>
          ))}
        </Unfolding>
      </div>
    </>
  );
}

function recordText(record: RecordName, amount: number): string {
  if (record === 'longestGame') return clockText(amount);
  if (record === 'fastestGoal') return t('art.seconds', { seconds: numberText(amount, 'tenths') });
  if (record === 'hardestShot') return t('stats.speed', { speed: numberText(amount, 'tenths') });
  return `${record === 'biggestWin' ? '+' : ''}${amount}`;
}

function Holder({ entry: { player, team, match } }: { entry: RecordEntry }): ReactNode {
  if (player && team) return <PlayerLink player={player} team={team} />;
  if (team) return <TeamLink team={team} />;
  return (
    <span className="history-pairing">
      <TeamLink team={match.teams.home} short /> – <TeamLink team={match.teams.away} short />
    </span>
  );
}
