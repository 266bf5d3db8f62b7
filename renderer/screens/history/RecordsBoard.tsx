import './history.css';
import type { ReactNode } from 'react';
import { dayOf } from '../../../core/stats/match-row.ts';
import { type Feat, RECORDS, type RecordName, type Records } from '../../../core/stats/pages.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { clockText } from '../match/board.ts';
import { shownTable } from '../stars/columns.tsx';
import { figureText } from '../stars/figures.ts';
import { PlayerLink, TeamLink } from '../stars/links.tsx';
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
      { field: 'figure', title: t('stats.heading.figure'), value: ({ figure }) => Math.round(figure * 10) / 10 },
      { field: 'name', title: t('stats.heading.name'), value: ({ player }) => player && playerName(t, player.name) },
      { field: 'team', title: t('stats.heading.team'), value: ({ team }) => team && teamLabel(team) },
      { field: 'home', title: t('app.side.home'), value: ({ match }) => teamLabel(match.teams.home) },
      { field: 'away', title: t('app.side.away'), value: ({ match }) => teamLabel(match.teams.away) },
      { field: 'tournament', title: t('stats.heading.tournament'), value: ({ match }) => match.tournament },
      { field: 'date', title: t('stats.heading.date'), shown: 'date', value: ({ match }) => dayOf(match.playedAt) },
      { field: 'unit', title: t('stats.unit.heading'), value: ({ record }) => t(`stats.unit.${UNITS[record]}`) },
      { field: 'asShown', title: t('stats.asShown'), value: ({ record, figure }) => featText(record, figure) },
    ],
    held.flatMap((record) => records[record].map((feat) => ({ ...feat, record }))),
  );
  return (
    <>
      <div className="row history-tools">
        <ExportButton table={table} />
      </div>
      <div className="columns history-records">
        {held.map((record) => (
          <Panel key={record} title={t(`stats.record.${record}`)}>
            <ol>
              {records[record].map((feat) => (
                <li
                  key={`${feat.match.id} ${feat.player?.playerId} ${feat.figure}`}
                  data-best={feat.figure === records[record][0]?.figure}
                >
                  <span className="figure">{featText(record, feat.figure)}</span>
                  <div>
                    <Holder feat={feat} />
                    <small className="muted truncated">
                      {feat.match.tournament ?? t('stats.quickMatch')} · {dayText(feat.match.playedAt)}
                    </small>
                  </div>
                  <ScoreLink
                    match={feat.match}
                    from={feat.team ? (feat.team.id === feat.match.teams.home.id ? 'home' : 'away') : undefined}
                  />
                </li>
              ))}
            </ol>
          </Panel>
        ))}
      </div>
    </>
  );
}

function featText(record: RecordName, figure: number): string {
  if (record === 'longestGame') return clockText(figure);
  if (record === 'fastestGoal') return t('art.seconds', { seconds: figureText(figure, 'tenths') });
  if (record === 'hardestShot') return t('stats.speed', { speed: figureText(figure, 'tenths') });
  return `${record === 'biggestWin' ? '+' : ''}${figure}`;
}

function Holder({ feat: { player, team, match } }: { feat: Feat }): ReactNode {
  if (player && team) return <PlayerLink player={player} team={team} />;
  if (team) return <TeamLink team={team} />;
  return (
    <span className="history-pairing">
      <TeamLink team={match.teams.home} short /> – <TeamLink team={match.teams.away} short />
    </span>
  );
}
