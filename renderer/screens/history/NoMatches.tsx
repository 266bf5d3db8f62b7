import type { ReactNode } from 'react';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';

export function NoMatches(): ReactNode {
  return (
    <Empty icon="chart" title={t('stats.history.none')} text={t('stats.history.noneText')}>
      <Button look="primary" icon="play" onClick={() => navigate({ screen: 'quickMatch' })}>
        {t('stats.quickMatch')}
      </Button>
      <Button onClick={() => navigate({ screen: 'tournaments' })}>{t('stats.history.toTournaments')}</Button>
    </Empty>
  );
}
