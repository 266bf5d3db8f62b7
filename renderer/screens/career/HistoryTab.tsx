import type { ReactNode } from 'react';
import type { CareerView, SeasonRecord } from '../../../core/career/career.ts';
import { CLUBS_PER_DIVISION, DIVISIONS } from '../../../core/career/league.ts';
import { useApi } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { FATE_TONES } from './DivisionTable.tsx';
import { Titles } from './Titles.tsx';

/** As many as fit the narrowest window. The table lists them all. */
const SEASONS_CHARTED = 20;

export function HistoryTab({ career }: { career: CareerView }): ReactNode {
  return (
    <Loaded query={useApi('careerHistory', { careerId: career.id })}>
      {(records) =>
        records.length === 0 ? (
          <Empty icon="ladder" title={t('career.history.emptyTitle')} text={t('career.history.emptyText')} />
        ) : (
          <>
            <Panel
              title={t('career.history.climb')}
              actions={<Titles count={records.filter(({ fate }) => fate === 'champion').length} />}
            >
              <Climb records={records.slice(-SEASONS_CHARTED)} />
            </Panel>
            <Panel title={t('career.history.seasons')}>
              <Seasons records={records.toReversed()} />
            </Panel>
          </>
        )
      }
    </Loaded>
  );
}

/** A bar for each season, as high as the club's place among all the league's clubs. */
function Climb({ records }: { records: SeasonRecord[] }): ReactNode {
  const clubs = DIVISIONS.length * CLUBS_PER_DIVISION;
  return (
    <div className="career-climb" aria-hidden="true">
      <div className="career-climb-bands">
        {DIVISIONS.map((division) => (
          <span key={division} className="caption">
            {t(`career.division.${division}`)}
          </span>
        ))}
      </div>
      {records.map(({ season, division, row, fate }) => (
        <i
          key={season}
          data-fate={fate}
          data-season={season}
          style={{ height: `${100 * (1 - ((division - 1) * CLUBS_PER_DIVISION + row.rank - 1) / clubs)}%` }}
        />
      ))}
    </div>
  );
}

function Seasons({ records }: { records: SeasonRecord[] }): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th>{t('career.league.season')}</th>
          <th>{t('career.league.division')}</th>
          <th>{t('career.end.place')}</th>
          <th>{t('career.end.record')}</th>
          <th>{t('career.end.goals')}</th>
          <th>{t('career.history.outcome')}</th>
          <th>{t('career.history.champion')}</th>
        </tr>
      </thead>
      <tbody>
        {records.map(({ season, division, row, fate, champion }) => (
          <tr key={season}>
            <th scope="row">{season}</th>
            <td>{t(`career.division.${division}`)}</td>
            <td className="key">{row.rank}</td>
            <td>{`${row.wins}–${row.draws}–${row.losses}`}</td>
            <td>{`${row.goalsFor}:${row.goalsAgainst}`}</td>
            <td>
              <span className="badge" data-tone={FATE_TONES[fate]}>
                {t(`career.history.fate.${fate}`)}
              </span>
            </td>
            <td>
              <TeamBadge team={champion} size={1.6} /> {nameOf(champion)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
