import './history.css';
import type { ReactNode } from 'react';
import { opponentOf } from '../../../core/match/sides.ts';
import { MEDALS } from '../../../core/stats/pages.ts';
import type { Prize, PrizeWinner } from '../../../core/stats/prizes.ts';
import type { Outing, WinLoss } from '../../../core/stats/win-loss.ts';
import { useApi } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { Medal } from '../../art/Medal.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Trophy } from '../../art/Trophy.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { useUnfolded } from '../../ui/Unfolding.tsx';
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

function pictureOf(name: Prize['name']): ReactNode {
  const place = 1 + (MEDALS as readonly string[]).indexOf(name);
  if (place > 0) return <Medal place={place} size={3.4} />;
  return name === 'allStar' ? <Icon name="star" /> : <Trophy size={3.4} />;
}

const TOURNAMENTS_NAMED = 3;
const PRIZES_A_STEP = 8;

export function Cabinet({ of }: { of: PrizeWinner }): ReactNode {
  const prizes = useApi('prizes', of).data;
  const shown = useUnfolded(prizes ?? [], PRIZES_A_STEP);
  return (
    <Panel title={t('stats.player.awards')}>
      {!prizes?.length && <p className="muted">{t(prizes ? 'stats.player.noAwards' : 'app.loading')}</p>}
      <ul className="history-cabinet" aria-busy={prizes && shown.length < prizes.length}>
        {shown.map(({ name, won }) => (
          <li key={name}>
            {pictureOf(name)}
            <div>
              <b>
                {t(`stats.award.${name}`)} {won.length > 1 && <span className="headline">×{won.length}</span>}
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
