import { useState } from 'react';
import { type BuiltInPlan, builtInPlan } from '../../../core/tournament/plan/built-in.ts';
import type { Plan } from '../../../core/tournament/plan/plan.ts';
import { MIN_ENTRANTS, type RuleBook, type RuleChanges } from '../../../core/tournament/rules.ts';

export interface ChosenPlan {
  plan: Plan;
  choice: BuiltInPlan | 'own';
  /** An edited plan stays on offer while the others are looked at. */
  hasOwn: boolean;
  choose(choice: BuiltInPlan | 'own'): void;
  setOwn(plan: Plan): void;
  setRules(rules: RuleChanges): void;
}

/** A built-in plan follows the number of entrants. The rules are the organiser's, else the plan's, else the `usual`. */
export function usePlan(entrants: number, usual: RuleBook): ChosenPlan {
  const [choice, choose] = useState<ChosenPlan['choice']>('league-playoff');
  const [own, setOwn] = useState<Plan | null>(null);
  const [rules, setRules] = useState<RuleChanges>();
  const shape = choice === 'own' ? (own ?? { phases: [] }) : builtInPlan(choice, Math.max(entrants, MIN_ENTRANTS));
  const plan = { rules: rules ?? shape.rules ?? usual, phases: shape.phases };
  return {
    plan,
    choice,
    hasOwn: own !== null,
    choose,
    setRules,
    setOwn: (edited) => {
      setOwn(edited);
      choose('own');
      if (edited.rules !== plan.rules) setRules(edited.rules);
    },
  };
}
