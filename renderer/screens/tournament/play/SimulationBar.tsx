import type { ReactNode } from 'react';
import { say } from '../../../../core/text/translate.ts';
import { api, useApi } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { attempt } from '../../../ui/toast.ts';

export function SimulationBar({ tournamentId }: { tournamentId: number }): ReactNode {
  const { data } = useApi('simulation', { tournamentId });
  if (!data) return null;
  const stop = (): unknown => attempt(() => api.cancelSimulation({ tournamentId }));
  if (data.state === 'failed')
    return (
      <div className="desk-simulation" role="alert">
        <p className="problem">{t('desk.simulation.failed', { cause: say(t, data.cause) })}</p>
        <Button onClick={stop}>{t('app.close')}</Button>
      </div>
    );
  const { done, total } = data;
  return (
    <div className="desk-simulation">
      <Icon name="fastForward" />
      <strong>{t('desk.simulation.progress', { done, total })}</strong>
      <progress aria-label={t('desk.simulation.title')} value={done} max={total} />
      <Button onClick={stop}>{t('app.cancel')}</Button>
    </div>
  );
}
