import type { ReactNode } from 'react';
import type { CombinationCount } from '../../../core/combinations/counts.ts';
import { t } from '../../app/text.ts';
import { ListPanel } from './ListPanel.tsx';

/** Nothing until there is a named goal. */
export function CombinationGoals({ subject, counts }: { subject: string; counts: CombinationCount[] }): ReactNode {
  if (counts.length === 0) return null;
  return (
    <ListPanel<CombinationCount>
      title={t('combinations.goals')}
      subject={subject}
      columns={[
        {
          field: 'combination',
          title: t('combinations.combination'),
          isText: true,
          value: ({ combination }) => t(`combinations.name.${combination}`),
        },
        { field: 'goals', title: t('stats.column.goals.name'), value: ({ goals }) => goals },
      ]}
      rows={counts}
      usual="goals"
    />
  );
}
