import { type ReactNode, useState } from 'react';
import { useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { SeasonDialog } from './SeasonDialog.tsx';

const open = (seasonId: number): void => navigate({ screen: 'season', seasonId });

export function SeasonShelf(): ReactNode {
  const { data: seasons = [] } = useApi('seasons', undefined);
  const [isStarting, setStarting] = useState(false);
  return (
    <section className="row season-shelf" aria-label={t('club.season.list')}>
      <h2 className="muted">{t('club.season.list')}</h2>
      {seasons.map(({ id, name }) => (
        <Button key={id} icon="chart" onClick={() => open(id)}>
          {name}
        </Button>
      ))}
      <Button look="quiet" icon="plus" onClick={() => setStarting(true)}>
        {t('club.season.new')}
      </Button>
      {isStarting && <SeasonDialog onSaved={open} onClose={() => setStarting(false)} />}
    </section>
  );
}
