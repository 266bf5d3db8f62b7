import './history.css';
import type { ReactNode } from 'react';
import { opponentOf } from '../../../core/match/sides.ts';
import { type Honours, MEDALS } from '../../../core/stats/pages.ts';
import type { Outing, WinLoss } from '../../../core/stats/win-loss.ts';
import { nameOf, t } from '../../app/text.ts';
import { Medal } from '../../art/Medal.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { ScoreLink, TournamentLink } from './match-columns.tsx';

export interface Tile {
  label: string;
  value: string;
}

/** The few numbers that a page is about. */
export function Tiles({ tiles }: { tiles: readonly Tile[] }): ReactNode {
  return (
    <dl className="history-tiles">
      {tiles.map(({ label, value }) => (
        <div key={label} className="panel">
          <dt className="caption">{label}</dt>
          <dd className="headline">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function winLossTiles(record: WinLoss): Tile[] {
  return [
    { label: t('stats.side.games'), value: numberText(record.games) },
    { label: t('stats.side.won'), value: numberText(record.wins + record.overtimeWins) },
    { label: t('stats.side.drawn'), value: numberText(record.draws) },
    { label: t('stats.side.lost'), value: numberText(record.losses + record.overtimeLosses) },
    { label: t('stats.side.goals'), value: `${numberText(record.goalsFor)}–${numberText(record.goalsAgainst)}` },
  ];
}

export function Form({ form }: { form: readonly Outing[] }): ReactNode {
  return (
    <Panel title={t('stats.side.form')}>
      <ol className="row history-form">
        {form.map(({ match, side }) => (
          <li key={`${match.id} ${side}`}>
            <TeamBadge team={match.teams[opponentOf(side)]} size={1.7} label={nameOf(match.teams[opponentOf(side)])} />
            <ScoreLink match={match} from={side} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export interface Prize {
  title: string;
  picture: ReactNode;
  /** The latest first. */
  won: Honours[];
}

type Medallist = NonNullable<Honours['podium']['gold']>;

export function medalsOf(
  honours: readonly Honours[],
  isOurs: (medallist: Medallist, entry: Honours) => boolean,
): Prize[] {
  return MEDALS.map((medal, index) => ({
    title: t(`stats.award.${medal}`),
    picture: <Medal place={index + 1} size={3.4} />,
    won: honours.filter((entry) => entry.podium[medal] && isOurs(entry.podium[medal], entry)),
  }));
}

const TOURNAMENTS_NAMED = 3;

/** `prizes` is undefined while the honours are being worked out. */
export function Cabinet({ prizes }: { prizes: Prize[] | undefined }): ReactNode {
  const held = prizes?.filter(({ won }) => won.length > 0);
  return (
    <Panel title={t('stats.player.awards')}>
      {!held?.length && <p className="muted">{t(held ? 'stats.player.noAwards' : 'app.loading')}</p>}
      <ul className="history-cabinet">
        {held?.map(({ title, picture, won }) => (
          <li key={title}>
            {picture}
            <div>
              <b>
                {title} {won.length > 1 && <span className="headline">×{won.length}</span>}
              </b>
              <small className="row muted">
                {won.slice(0, TOURNAMENTS_NAMED).map((entry) => (
                  <TournamentLink key={entry.tournamentId} {...entry} />
                ))}
                {won.length > TOURNAMENTS_NAMED && '…'}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
