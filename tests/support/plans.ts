import { pick } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { BUILT_IN_PLANS, builtInPlan } from '../../core/tournament/plan/built-in.ts';
import { outlineOf } from '../../core/tournament/plan/outline.ts';
import { numbered } from './desk.ts';

/** A real table hockey open for 27. */
export const OPEN = {
  rules: 'table-hockey',
  phases: [
    { name: 'Basic', kind: 'groups', groups: 2 },
    { name: 'Final A', kind: 'groups', from: { phase: 'Basic', places: [1, 8] }, carry: true },
    { name: 'Final B', kind: 'groups', from: { phase: 'Basic', places: [9, null] } },
    { name: 'Play-off A', kind: 'knockout', from: { phase: 'Final A', places: [1, 8] }, bestOf: 7, bronze: 0 },
    { name: 'Play-off B', kind: 'knockout', from: { phase: 'Final B', places: [1, 8] }, bestOf: 3, bronze: 3 },
  ],
};

function outlineFor(plan, entrants) {
  return outlineOf(
    plan,
    numbered(entrants).map((name) => [name]),
  );
}

/** Any plan of up to four phases that works for so many entrants. */
export function randomPlan(random, entrants) {
  if (random() < 0.15) return builtInPlan(pick(random, BUILT_IN_PLANS), entrants);
  const plan = { rules: pick(random, ['iihf', 'table-hockey']), phases: [] };
  const wanted = pick(random, [1, 2, 2, 3, 3, 4]);
  for (let attempt = 0; plan.phases.length < wanted && (attempt < 60 || plan.phases.length === 0); attempt += 1) {
    plan.phases.push(randomPhase(random, plan.phases));
    try {
      outlineFor(plan, entrants);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      plan.phases.pop();
    }
  }
  return plan;
}

function randomPhase(random, earlier) {
  const any = (...choices) => choices[Math.floor(random() * choices.length)];
  const first = any(1, 1, 1, 2, 3, 5);
  const range = [first, any(null, first, first + 1, first + 2, first + 3, first + 5)];
  const from = earlier.length > 0 ? { phase: pick(random, earlier).name, [any('places', 'ranks')]: range } : undefined;
  const bestOf = any(1, 1, 3, [1, 3]);
  const format = any(
    { kind: 'groups', groups: any(1, 2, 3), carry: any(true, false), rounds: any(1, 1, 2) },
    { kind: 'groups', groups: any(1, 2, 4), carry: earlier.length > 0 },
    { kind: 'knockout', bestOf, bronze: any(0, 1, 3), reseed: any(true, false) },
    { kind: 'swiss', rounds: any(undefined, 2, 4) },
    { kind: 'double-elimination', bestOf },
  );
  return { name: `Phase ${earlier.length + 1}`, from, rules: any(undefined, undefined, 'iihf'), ...format };
}
