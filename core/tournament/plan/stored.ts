import { Refusal } from '../../refusal.ts';
import { teamLabel } from '../../teams/team.ts';
import { fold } from '../../text/fold.ts';
import { entrantCalled, type Names } from '../entrant-names.ts';
import { changesIn } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import type { Phase, PhasePlan, Plan } from './plan.ts';

/** A phase keeps the id that it had under the same name, or in the same position if it has only been renamed. */
export function storedPhases({ phases }: Plan, names: readonly Names[], before: readonly Phase[] = []): Phase[] {
  const called = <Named extends PhasePlan>(all: readonly Named[], name: string): Named | undefined =>
    all.find((phase) => fold(phase.name) === fold(name));
  let lastId = Math.max(0, ...before.map(({ id }) => id));
  return phases.map(({ groups, order, ...phase }, index) => {
    const seedOf = (entry: string | number): number => {
      const seed = typeof entry === 'number' ? entry : entrantCalled(names, entry) + 1;
      if (seed < 1 || seed > names.length)
        throw new Refusal('plan.refusal.unknownEntrant', { phase: phase.name, entry });
      return seed;
    };
    const there = before[index];
    const former = called(before, phase.name) ?? (there && !called(phases, there.name) ? there : undefined);
    const source = phase.from?.phase && called(phases, phase.from.phase);
    return {
      ...phase,
      id: former?.id ?? ++lastId,
      ...(source && { from: { ...phase.from, phase: source.name } }),
      ...(groups && { groups: typeof groups === 'number' ? groups : groups.map((list) => list.map(seedOf)) }),
      ...(order && { order: order.map(seedOf) }),
    };
  });
}

export function planOf({ rules, phases, entrants }: Pick<Tournament, 'rules' | 'phases' | 'entrants'>): Plan {
  const nameOf = (seed: number): string | number => {
    const team = entrants[seed - 1]?.team;
    return team ? teamLabel(team) : seed;
  };
  return {
    rules: changesIn(rules),
    phases: phases.map(({ id: _, ...phase }) => ({
      ...phase,
      ...(Array.isArray(phase.groups) && { groups: phase.groups.map((list) => list.map(nameOf)) }),
      ...(phase.order && { order: phase.order.map(nameOf) }),
    })),
  };
}
