import type { ReactNode } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import { isList } from '../../../../core/tournament/plan/plan.ts';
import { isOpen } from '../../../../core/tournament/tournament.ts';
import type { PhaseView, TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { attempt } from '../../../ui/toast.ts';
import { useIdleFocus } from './idle-focus.ts';

/** What waits for the organiser's word: a Swiss round to pair, or a list of games to close. */
export function NextSteps({ view }: { view: TournamentView }): ReactNode {
  return view.phases.map((phase) => <Step key={phase.id} tournamentId={view.id} phase={phase} />);
}

function Step({ tournamentId, phase }: { tournamentId: number; phase: PhaseView }): ReactNode {
  const { id: phaseId, swiss, plan, fixtures } = phase;
  const panel = useIdleFocus<HTMLDivElement>(swiss?.canDraw ? 'button' : null);
  const name = phaseName(t, phase.name);
  if (swiss?.canDraw)
    return (
      <div className="panel desk-step" ref={panel}>
        <p>{t('desk.swiss.over', { phase: name, round: swiss.drawn, rounds: swiss.total })}</p>
        <Button
          look="primary"
          icon="shuffle"
          onClick={({ detail }) => detail < 2 && attempt(() => api.drawRound({ tournamentId, phaseId }))}
        >
          {t('desk.swiss.draw', { round: swiss.drawn + 1 })}
        </Button>
      </div>
    );
  if (!isList(plan) || plan.closed || fixtures.length === 0 || fixtures.some(isOpen)) return null;
  return (
    <div className="panel desk-step">
      <p>{t('desk.plan.mayGrow', { phase: name })}</p>
      <Button icon="check" onClick={() => attempt(() => api.closeList({ tournamentId, phaseId, closed: true }))}>
        {t('desk.plan.close')}
      </Button>
    </div>
  );
}
