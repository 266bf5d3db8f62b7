import { KEYS_OF_KIND, type PhaseKind, type PhasePlan, type Plan } from '../../../../core/tournament/plan/plan.ts';

/** A new name is followed by the phases that it feeds. */
export function withPhase(plan: Plan, index: number, phase: PhasePlan): Plan {
  const old = plan.phases[index]?.name;
  const phases = plan.phases.map((other, at) =>
    at > index && other.from && other.from.phase === old
      ? { ...other, from: { ...other.from, phase: phase.name } }
      : other,
  );
  return { ...plan, phases: phases.with(index, phase) };
}

/** Its own source takes over the phases that it fed. */
export function withoutPhase(plan: Plan, index: number): Plan {
  const gone = plan.phases[index];
  const phases = plan.phases.map((other) =>
    other.from && other.from.phase === gone?.name
      ? { ...other, from: { ...other.from, phase: gone?.from?.phase } }
      : other,
  );
  return { ...plan, phases: phases.toSpliced(index, 1) };
}

/** A knockout for the best that the source has not yet sent anywhere. */
export function withNewPhase(plan: Plan, source: PhasePlan, name: string, places: number): Plan {
  const fed = plan.phases.flatMap(({ from }) => (from?.phase === source.name ? [from] : []));
  const by = fed.some(({ ranks }) => ranks) ? 'ranks' : 'places';
  const taken = Math.max(0, ...fed.map((from) => from[by]?.[1] ?? 0));
  const from = { phase: source.name, [by]: taken > 0 ? [taken + 1, null] : [1, places] };
  return { ...plan, phases: [...plan.phases, { name, kind: 'knockout', from }] };
}

/** Drops what means nothing in the new kind. `rounds` means something else in each. */
export function asKind(phase: PhasePlan, kind: PhaseKind): PhasePlan {
  const kept = ['name', 'from', 'rules', ...KEYS_OF_KIND[kind].filter((key) => key !== 'rounds')];
  return { ...Object.fromEntries(Object.entries(phase).filter(([key]) => kept.includes(key))), name: phase.name, kind };
}
