import type { ReactNode } from 'react';
import { isList, type Plan } from '../../../../core/tournament/plan/plan.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Switch } from '../../../ui/Field.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { attempt } from '../../../ui/toast.ts';
import { askingFirst } from '../results/OutdatedQuestion.tsx';
import { gamesText, tryPlan } from './outline.ts';
import { PlanButtons } from './PlanButtons.tsx';
import { PlanDiagram } from './PlanDiagram.tsx';

const TONES = { waiting: undefined, drawn: 'ice', underWay: 'gold', finished: 'good' } as const;

export function PlanTab({
  view: { id: tournamentId, name, plan, phases, entrants },
}: {
  view: TournamentView;
}): ReactNode {
  const names = entrants.map(({ team }) => [nameOf(team), team.name, team.code ?? team.name]);
  const trial = tryPlan(plan, names);
  const change = (changed: Plan): unknown =>
    askingFirst((agreed) => api.setPlan({ tournamentId, plan: changed, agreed }));
  const statusOf = (phaseName: string): ReactNode => {
    const phase = phases.find((each) => each.name === phaseName);
    if (!phase) return null;
    const close = (closed: boolean): unknown =>
      attempt(() => api.closeList({ tournamentId, phaseId: phase.id, closed }));
    return (
      <>
        <span className="badge" data-tone={TONES[phase.status]}>
          {t(`desk.plan.status.${phase.status}`)}
        </span>
        {isList(phase.plan) && <Switch label={t('desk.plan.close')} checked={!!phase.plan.closed} onChange={close} />}
      </>
    );
  };
  return (
    <Panel title={t('desk.tab.plan')} actions={<PlanButtons {...{ name, plan, names, phases }} onSubmit={change} />}>
      <PlanDiagram trial={trial} note={statusOf} />
      {trial.outline && <p className="plan-total headline">{gamesText(trial.outline.games)}</p>}
      <small className="muted">{t('desk.plan.hint')}</small>
    </Panel>
  );
}
