import type { ReactNode } from 'react';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { ExportButton } from '../../export/ExportButton.tsx';
import { PlacesTable } from './PlacesTable.tsx';
import { Podium } from './Podium.tsx';

export function PlacesTab({ view }: { view: TournamentView }): ReactNode {
  const { id, places, podium } = view;
  return (
    <div className="columns">
      {podium && (
        <Panel className="desk-champion desk-playoff">
          <Podium podium={podium} />
        </Panel>
      )}
      <Panel title={t('desk.places.title')} actions={<ExportButton table={{ what: 'places', tournamentId: id }} />}>
        {places.some(({ place }) => place === null) && <p className="muted">{t('desk.places.open')}</p>}
        <PlacesTable view={view} />
      </Panel>
    </div>
  );
}
