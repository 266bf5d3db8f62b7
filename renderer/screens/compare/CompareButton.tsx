import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';

export function CompareButton({ first }: ScreenParams['compare']): ReactNode {
  return (
    <Button size="small" icon="chart" onClick={() => navigate({ screen: 'compare', first })}>
      {t('stats.compare.open')}
    </Button>
  );
}
