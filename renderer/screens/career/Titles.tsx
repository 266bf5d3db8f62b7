import type { ReactNode } from 'react';
import { t } from '../../app/text.ts';
import { Trophy } from '../../art/Trophy.tsx';

export function Titles({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="row headline">
      <Trophy size={2.4} />
      {t('career.titles', { count })}
    </span>
  );
}
