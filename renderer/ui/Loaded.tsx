import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue } from 'react';
import { askAgain } from '../app/api.ts';
import { goHome } from '../app/navigation.ts';
import { t } from '../app/text.ts';
import { Button } from './Button.tsx';
import { Empty } from './Empty.tsx';
import { messageOf } from './toast.ts';

/** Shows a query's answer, or that it is on its way, or why it failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  // The first answer may be a long table, which is then drawn in slices between the frames.
  const wasPending = useDeferredValue(query.isPending);
  if (query.isError) return <Failure error={query.error} onRetry={() => void askAgain()} />;
  if (query.isPending || wasPending)
    return (
      <p className="loading" role="status">
        {t('app.loading')}
      </p>
    );
  return children(query.data);
}

export function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  return (
    <div role="alert" className="failure">
      <Empty icon="info" title={t('app.screenFailed')} text={messageOf(error)}>
        <Button look="primary" icon="home" onClick={goHome}>
          {t('app.home')}
        </Button>
        <Button onClick={onRetry}>{t('app.retry')}</Button>
      </Empty>
    </div>
  );
}
