import type { ReactNode } from 'react';
import { BUILT_IN_PLANS } from '../../../core/tournament/plan/built-in.ts';
import { MIN_ENTRANTS } from '../../../core/tournament/rules.ts';
import { t } from '../../app/text.ts';
import { Choice } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { Names, Trial } from '../tournament/plan/outline.ts';
import { PlanButtons } from '../tournament/plan/PlanButtons.tsx';
import { PlanDiagram } from '../tournament/plan/PlanDiagram.tsx';
import { RulesFields, spelledOut } from '../tournament/plan/RulesFields.tsx';
import type { ChosenPlan } from './use-plan.ts';

interface FormatProps {
  name: string;
  chosen: ChosenPlan;
  names: Names;
  trial: Trial;
  /** Stands under the rules. */
  children: ReactNode;
}

export function Format({ name, chosen, names, trial, children }: FormatProps): ReactNode {
  const { plan, choice } = chosen;
  return (
    <Panel
      title={t('desk.new.format')}
      className="format"
      actions={<PlanButtons {...{ name, plan, names }} onSubmit={chosen.setOwn} />}
    >
      <div className="format-plans">
        <Choice<ChosenPlan['choice']>
          bare
          label={t('desk.tab.plan')}
          options={[
            ...BUILT_IN_PLANS.map((value) => ({ value, label: t(`plan.builtIn.${value}`) })),
            ...(chosen.hasOwn ? [{ value: 'own' as const, label: t('desk.plan.own') }] : []),
          ]}
          value={choice}
          onChange={chosen.choose}
        />
      </div>
      {names.length < MIN_ENTRANTS ? (
        <p className="format-waiting muted">{t('desk.new.tooFew')}</p>
      ) : (
        <PlanDiagram trial={trial} />
      )}
      <RulesFields rules={spelledOut(plan.rules)} onChange={chosen.setRules} />
      {children}
    </Panel>
  );
}
