import '../standings/standings.css';
import type { ReactNode } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import type { Placing } from '../../../../core/tournament/places.ts';
import { t } from '../../../app/text.ts';
import { Medal } from '../../../art/Medal.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { entrantHeading } from '../phases.ts';

export function PlacesTable({ places }: { places: readonly Placing[] }): ReactNode {
  return (
    <table className="table standings">
      <thead>
        <tr>
          <th scope="col" className="number" aria-label={t('desk.table.rank')}>
            #
          </th>
          <th scope="col">{entrantHeading(places.map(({ entrant }) => entrant))}</th>
          <th scope="col" className="number">
            {t('desk.plan.phase')}
          </th>
        </tr>
      </thead>
      <tbody>
        {places.map(({ place, entrant, phase, medal }) => (
          <tr key={entrant.team.id}>
            <td className="number figure">{place ?? '–'}</td>
            <th scope="row" className="standings-team">
              <div>
                <EntrantName entrant={entrant} />
                {medal && place && <Medal place={place} size={1.6} label={t(`desk.podium.${medal}`)} />}
                {entrant.withdrawal && <span className="badge">{t('desk.table.withdrawn')}</span>}
              </div>
            </th>
            <td className="number muted">{phase && phaseName(t, phase)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
