import { Refusal } from '../../../../core/refusal.ts';
import { say } from '../../../../core/text/translate.ts';
import { type Outline, outlineOf } from '../../../../core/tournament/plan/outline.ts';
import type { Plan } from '../../../../core/tournament/plan/plan.ts';
import { t } from '../../../app/text.ts';

/** For each entrant in seeding order, all that it answers to, and first the name that is shown. */
export type Names = readonly (readonly string[])[];

export type Trial = { outline: Outline; problem?: never } | { outline?: never; problem: string };

/** How a plan would go, or why it cannot. */
export function tryPlan(plan: Plan, names: Names): Trial {
  if (plan.phases.some(({ name }) => name.trim() === '')) return { problem: t('desk.plan.needsName') };
  try {
    return { outline: outlineOf(plan, names) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: say(t, error) };
    throw error;
  }
}

/** `15 games`, `28–49 games`. */
export function gamesText({ least, most }: Outline['games']): string {
  return t('desk.plan.games', { count: most, games: least === most ? most : `${least}–${most}` });
}
