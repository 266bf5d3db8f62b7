import './history.css';
import type { ReactNode } from 'react';
import { AWARDS } from '../../../core/stats/awards.ts';
import type { HonoursQuery, Scope } from '../../../core/stats/filter.ts';
import { type Honours, MEDALS } from '../../../core/stats/pages.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Emblem } from '../../art/Emblem.tsx';
import { Medal } from '../../art/Medal.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { type StatsColumn, shownTable } from '../../ui/tables/columns.tsx';
import { PersonLink, PlayerLink, TeamLink } from '../../ui/tables/links.tsx';
import { askedFor, Pager, usePage } from '../../ui/tables/Pager.tsx';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { dateColumn, TournamentLink, tournamentColumn } from './match-columns.tsx';
import { dayText } from './when.ts';

/** A crowd of players level on one goal is cut to this many. */
const WINNERS_NAMED = 3;
/** Each is as tall as four rows of a table. */
const PAGE_TOURNAMENTS = 10;

export function HonoursList({ scope }: { scope: Scope }): ReactNode {
  return (
    <Loaded query={useApi('honoursCount', { scope })}>
      {(count) =>
        count === 0 ? (
          <Empty icon="trophy" title={t('stats.history.noHonours')} text={t('stats.history.noHonoursText')}>
            <Button onClick={() => navigate({ screen: 'tournaments' })}>{t('stats.history.toTournaments')}</Button>
          </Empty>
        ) : (
          <HonoursPage query={{ scope }} count={count} />
        )
      }
    </Loaded>
  );
}

function HonoursPage({ query, count }: { query: HonoursQuery; count: number }): ReactNode {
  const page = usePage('honours', count, count, PAGE_TOURNAMENTS);
  const title = t('stats.history.honours');
  return (
    <>
      <div className="row history-tools">
        <Pager page={page} table={title} />
        <ExportButton table={async () => shownTable(title, honoursColumns(), await api.honours({ query }))} />
      </div>
      <Loaded query={useApi('honours', { query, page: askedFor(page) }, { keepPrevious: true })}>
        {(honours) => (
          <ol className="stack">
            <Unfolding>
              {honours.map((entry) => (
                <Entry key={entry.tournamentId} honours={entry} />
              ))}
            </Unfolding>
          </ol>
        )}
      </Loaded>
    </>
  );
}

function Entry({ honours }: { honours: Honours }): ReactNode {
  return (
    <li className="panel history-honours">
      <div className="history-honours-title">
        <Emblem name={honours.tournament} size={4.6} />
        <div>
          <h2>
            <TournamentLink {...honours} />
          </h2>
          <span className="muted">{dayText(honours.playedAt)}</span>
        </div>
      </div>
      <ol className="history-podium">
        {MEDALS.map((medal, index) => {
          const entrant = honours.podium[medal];
          return (
            entrant && (
              <li key={medal} className="history-side">
                <Medal place={index + 1} size={1.9} label={t(`stats.award.${medal}`)} />
                <TeamLink team={entrant.team} />
                {entrant.person && <PersonLink person={entrant.person} />}
              </li>
            )
          );
        })}
      </ol>
      <dl className="history-awards">
        {AWARDS.filter((award) => honours.awards[award].length > 0).map((award) => (
          <div key={award}>
            <dt className="caption">{t(`stats.award.${award}`)}</dt>
            {honours.awards[award].slice(0, WINNERS_NAMED).map((winner) => (
              <dd key={winner.playerId}>
                <PlayerLink player={winner} team={winner.team} />
              </dd>
            ))}
            {honours.awards[award].length > WINNERS_NAMED && (
              <dd className="muted">{t('stats.stars.sharedByMany', { players: honours.awards[award].length })}</dd>
            )}
          </div>
        ))}
      </dl>
    </li>
  );
}

function honoursColumns(): StatsColumn<Honours>[] {
  return [
    dateColumn(),
    tournamentColumn(),
    ...MEDALS.map((medal) => ({
      field: medal,
      title: t(`stats.award.${medal}`),
      value: ({ podium }: Honours) => podium[medal] && teamLabel(podium[medal].team),
    })),
    ...AWARDS.map((award) => ({
      field: award,
      title: t(`stats.award.${award}`),
      value: ({ awards }: Honours) =>
        awards[award]
          .slice(0, WINNERS_NAMED)
          .map(({ name }) => playerName(t, name))
          .join(', ') + (awards[award].length > WINNERS_NAMED ? '…' : '') || null,
    })),
  ];
}
