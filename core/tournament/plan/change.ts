import { Refusal } from '../../refusal.ts';
import { namesOf } from '../entrant-names.ts';
import { hasBegun } from '../phases/phase.ts';
import { type Rules, rulesWith } from '../rules.ts';
import type { TournamentState } from '../state.ts';
import type { Tournament, Withdrawal } from '../tournament.ts';
import { outlineOf } from './outline.ts';
import { DEFAULTS, type Phase, type Plan } from './plan.ts';
import { storedPhases } from './stored.ts';

export interface PlanChange extends Pick<Tournament, 'rules' | 'phases'> {
  /** The ids of the phases that are gone, or are drawn again. */
  redrawn: number[];
  /** Those who had left such a phase have now left before it. */
  withdrawals: { teamId: number; withdrawal: Withdrawal }[];
}

/** Refuses a plan that cannot work, or that changes a phase that has begun. */
export function changeOfPlan(tournament: Tournament, state: TournamentState, plan: Plan): PlanChange {
  const names = tournament.entrants.map(namesOf);
  const rules = rulesWith(plan.rules, tournament.rules);
  const phases = storedPhases(plan, names, tournament.phases);
  const redrawn = new Map<number, number | null>();
  for (const before of state.phases) {
    const after = phases.find(({ id }) => id === before.id);
    const source = state.phases.find(({ name }) => name === before.plan.from?.phase)?.id ?? null;
    const isSame = after && formatOf(after, phases) === formatOf(before.plan, tournament.phases);
    if (hasBegun(before) && !(isSame && sameRules(rulesWith(after.rules, rules), before.rules)))
      throw new Refusal(after ? 'plan.refusal.begun' : 'plan.refusal.begunIsGone', { phase: before.name });
    if (!isSame)
      redrawn.set(before.id, source !== null && redrawn.has(source) ? (redrawn.get(source) ?? null) : source);
  }
  outlineOf(plan, names);
  const withdrawals = tournament.entrants.flatMap(({ team, withdrawal }) => {
    const phase = redrawn.get(withdrawal?.phase ?? 0);
    if (!withdrawal || phase === undefined) return [];
    return [{ teamId: team.id, withdrawal: { ...withdrawal, games: 'kept' as const, phase, beforeStart: false } }];
  });
  return { rules, phases, redrawn: [...redrawn.keys()], withdrawals };
}

/** All that decides who plays whom, however it is spelt. */
function formatOf(phase: Phase, phases: readonly Phase[]): string {
  const { kind, from = {}, groups, rounds, carry, bestOf, bronze, reseed } = { ...DEFAULTS, ...phase };
  const source = phases.find(({ name }) => name === from.phase)?.id;
  const lists = Array.isArray(groups) ? groups.map((seeds) => seeds.toSorted((a, b) => a - b)) : groups;
  const range = [!!from.ranks, from.ranks ?? from.places ?? [1, null]];
  return JSON.stringify([
    kind,
    source,
    range,
    lists,
    kind === 'swiss' ? phase.rounds : rounds,
    carry,
    bestOf,
    bronze,
    reseed,
  ]);
}

/** The length of a game can always change. */
function sameRules(one: Rules, other: Rules): boolean {
  return JSON.stringify({ ...one, minutes: 0 }) === JSON.stringify({ ...other, minutes: 0 });
}
