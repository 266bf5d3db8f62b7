import { type ReactNode, useState } from 'react';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { simulate, useIsSimulating } from './actions.ts';

/** Asks first where the computer would take people's games from them. */
export function SimulateAll({ view }: { view: TournamentView }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const start = (): void => simulate(view.id, 'all');
  const hasPeople = view.entrants.some(({ person }) => person !== null);
  return (
    <>
      <Button
        icon="fastForward"
        disabled={useIsSimulating(view.id)}
        onClick={hasPeople ? () => setAsking(true) : start}
      >
        {t('desk.simulation.all')}
      </Button>
      {isAsking && (
        <FormDialog
          title={t('desk.simulation.all')}
          submitLabel={t('desk.next.simulate')}
          onSubmit={start}
          onClose={() => setAsking(false)}
        >
          <p>{t('desk.simulation.peopleToo')}</p>
        </FormDialog>
      )}
    </>
  );
}
