import type { PhaseState } from '../phases/phase.ts';

/** Who goes on from a phase to another: these places of each group, or these ranks across the groups. */
export interface Onward {
  /** The later phase's id and name. */
  phase: number;
  name: string;
  by: 'places' | 'ranks';
  first: number;
  /** Null is the last that there is. */
  last: number | null;
}

/** The one for its best first. */
export function onwardOf(source: PhaseState, phases: readonly PhaseState[]): Onward[] {
  const start = ({ takes: [best] }: PhaseState): number => (best ? source.order.indexOf(best) : source.order.length);
  return phases
    .filter(({ plan }) => plan.from?.phase === source.name)
    .sort((a, b) => start(a) - start(b))
    .map(({ id, name, plan: { from } }) => {
      const [first, last] = from?.ranks ?? from?.places ?? [1, null];
      return { phase: id, name, by: from?.ranks ? 'ranks' : 'places', first, last };
    });
}

/** The places in each group's table under which a line is drawn. */
export function cutsOf({ onward, groups }: { onward: readonly Onward[]; groups: readonly unknown[] }): number[] {
  return onward.flatMap(({ by, last }) => (last && (by === 'places' || groups.length === 1) ? last : []));
}
