import '../standings/standings.css';
import type { ReactNode } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import type { Entrant } from '../../../../core/tournament/tournament.ts';
import type { PhaseView, TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Medal } from '../../../art/Medal.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { entrantHeading, seriesTitle } from '../phases.ts';

export function PlacesTable({
  view,
  most,
}: {
  view: Pick<TournamentView, 'places' | 'phases'>;
  most?: number;
}): ReactNode {
  const places = view.places.slice(0, most);
  return (
    <table className="table standings">
      <thead>
        <tr>
          <th scope="col" className="number" aria-label={t('desk.table.rank')}>
            #
          </th>
          <th scope="col">{entrantHeading(places.map(({ entrant }) => entrant))}</th>
          <th scope="col" className="number">
            {t('desk.places.reached')}
          </th>
        </tr>
      </thead>
      <tbody>
        {places.map(({ place, entrant, phase, medal }) => (
          <tr key={entrant.team.id}>
            <td className="number headline">{place ?? '–'}</td>
            <th scope="row" className="standings-team">
              <div>
                <EntrantName entrant={entrant} />
                {medal && place && <Medal place={place} size={1.6} label={t(`desk.podium.${medal}`)} />}
                {entrant.withdrawal && <span className="badge">{t('desk.table.withdrawn')}</span>}
              </div>
            </th>
            <td className="number muted">
              {reachedBy(
                entrant,
                view.phases.find(({ name }) => name === phase),
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The last phase, and in a bracket the last round. */
function reachedBy({ team }: Entrant, phase?: PhaseView): string {
  if (!phase) return '';
  const last = phase.bracket.findLast(({ home, away }) =>
    [home, away].some(({ entrant }) => entrant?.team.id === team.id),
  );
  return last ? seriesTitle(phase.name, last) : phaseName(t, phase.name);
}
