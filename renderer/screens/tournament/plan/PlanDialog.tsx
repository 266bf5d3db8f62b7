import './plan.css';
import { type ReactNode, useState } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import { hasBegun } from '../../../../core/tournament/phases/phase.ts';
import { groupCountOf, MAX_PHASES, type Plan } from '../../../../core/tournament/plan/plan.ts';
import type { PhaseView } from '../../../../core/tournament/view.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Choice } from '../../../ui/Field.tsx';
import { Dealing } from './Dealing.tsx';
import { withNewPhase, withoutPhase, withPhase } from './edits.ts';
import { gamesText, type Names, tryPlan } from './outline.ts';
import { PhaseFields } from './PhaseFields.tsx';
import { PlanDiagram } from './PlanDiagram.tsx';

/** About as many as a new play-off takes. */
const USUAL_PLAYOFF = 8;

interface PlanDialogProps {
  plan: Plan;
  names: Names;
  /** How the plan's phases stand, in a tournament that is under way. */
  phases?: readonly PhaseView[];
  onSubmit: (plan: Plan) => unknown;
  onClose: () => void;
}

export function PlanDialog({ plan: first, names, phases = [], onSubmit, onClose }: PlanDialogProps): ReactNode {
  const [plan, setPlan] = useState(first);
  // In step with the plan's phases, which may be renamed.
  const [states, setStates] = useState(first.phases.map(({ name }) => phases.find((phase) => phase.name === name)));
  const [index, setIndex] = useState(
    Math.max(
      0,
      states.findIndex((state) => !state || !hasBegun(state)),
    ),
  );
  const trial = tryPlan(plan, names);
  const [phase, state] = [plan.phases[index], states[index]];
  if (!phase) return null;
  const isLocked = !!state && hasBegun(state);

  const add = (): void => {
    const source = trial.outline?.phases[index];
    const size = Math.min(USUAL_PLAYOFF, 2 ** Math.floor(Math.log2(source?.berths.length ?? USUAL_PLAYOFF)));
    const places = Math.max(1, Math.floor(size / (source?.groups.length || 1)));
    let number = plan.phases.length + 1;
    while (plan.phases.some(({ name }) => name === t('desk.plan.newPhase', { number }))) number++;
    setPlan(withNewPhase(plan, phase, t('desk.plan.newPhase', { number }), places));
    setIndex(plan.phases.length);
  };
  const remove = (): void => {
    setPlan(withoutPhase(plan, index));
    setStates(states.toSpliced(index, 1));
    setIndex(Math.max(0, index - 1));
  };
  const [firstSeed, lastSeed] = phase.from?.places ?? phase.from?.ranks ?? [1, null];
  const isAsDrawn =
    state && state.status !== 'waiting' && JSON.stringify(state.plan.from) === JSON.stringify(phase.from);
  const placed = isAsDrawn
    ? state.berths.flatMap(({ entrant }) => (entrant ? nameOf(entrant.team) : []))
    : phase.from?.phase
      ? null
      : names.slice(firstSeed - 1, lastSeed ?? undefined).map(([name = '']) => name);
  const save = (): unknown => {
    if (trial.problem) throw new Error(t('desk.plan.mendFirst'));
    return onSubmit(plan);
  };
  return (
    <FormDialog title={t('desk.plan.edit')} wide onSubmit={save} onClose={onClose}>
      <div className="row">
        <Choice
          bare
          label={t('desk.plan.phase')}
          options={plan.phases.map(({ name }, value) => ({ value, label: `${value + 1}. ${phaseName(t, name)}` }))}
          value={index}
          onChange={setIndex}
        />
        <Button size="small" icon="plus" disabled={plan.phases.length >= MAX_PHASES} onClick={add}>
          {t('desk.plan.add')}
        </Button>
        <Button size="small" icon="trash" disabled={isLocked || plan.phases.length === 1} onClick={remove}>
          {t('desk.plan.remove')}
        </Button>
      </div>
      <div className="plan-editor">
        <PhaseFields
          key={`${index} of ${plan.phases.length}`}
          {...{ plan, index, phase, isLocked }}
          onChange={(changed) => setPlan(withPhase(plan, index, changed))}
        />
        <div className="stack">
          <PlanDiagram trial={trial} chosen={phase.name} />
          {trial.outline && <p className="plan-total headline">{gamesText(trial.outline.games)}</p>}
        </div>
        {groupCountOf(phase) > 1 && !isLocked && (
          <div className="stack plan-dealing">
            <Dealing
              {...{ phase, names, placed }}
              onChange={(groups) => setPlan(withPhase(plan, index, { ...phase, groups }))}
            />
          </div>
        )}
      </div>
    </FormDialog>
  );
}
