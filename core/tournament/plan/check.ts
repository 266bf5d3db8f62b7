import { Refusal } from '../../refusal.ts';
import { fold } from '../../text/fold.ts';
import type { Names } from '../entrant-names.ts';
import type { PhaseState, Position } from '../phases/phase.ts';
import { MIN_ENTRANTS, type Rules, rulesWith } from '../rules.ts';
import { DEFAULTS, hasBracket, KEYS_OF_KIND, MAX_MEETINGS, type PhasePlan, type Plan, planSchema } from './plan.ts';

/** What a plan file holds, or a refusal that names the phase and the key. */
export function parsePlan(data: unknown): Plan {
  const parsed = planSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const [top, index, own] = issue?.path ?? [];
  const isInPhase = top === 'phases' && typeof index === 'number';
  const name = isInPhase ? (data as Plan).phases[index]?.name : undefined;
  const phase = typeof name === 'string' && name.trim() ? name.slice(0, 80) : Number(index) + 1;
  if (issue?.code === 'unrecognized_keys')
    throw new Refusal(isInPhase ? 'plan.refusal.unknownPhaseKey' : 'plan.refusal.unknownKey', {
      phase,
      key: String(issue.keys[0]).slice(0, 80),
    });
  if (isInPhase && own) throw new Refusal(`plan.refusal.value.${own as keyof PhasePlan}`, { phase });
  throw new Refusal(top === 'rules' ? 'plan.refusal.rules' : 'plan.refusal.noPhases');
}

/** What is wrong whoever enters. */
export function checkWording({ phases }: Plan, rules: Rules): void {
  for (const [index, plan] of phases.entries()) {
    const { name: phase, kind, from = {}, rounds = 1 } = plan;
    const earlier = (name: string): PhasePlan | undefined =>
      phases.slice(0, index).find((other) => fold(other.name) === fold(name));
    if (earlier(phase)) throw new Refusal('plan.refusal.nameTwice', { phase });
    const key = (Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]).find(
      (one) =>
        !KEYS_OF_KIND[kind].includes(one) && plan[one] && JSON.stringify(plan[one]) !== JSON.stringify(DEFAULTS[one]),
    );
    if (key) throw new Refusal('plan.refusal.keyOfOtherKind', { phase, key, kind });
    if (kind === 'groups' ? rounds > MAX_MEETINGS : kind === 'swiss' && rounds === 0)
      throw new Refusal('plan.refusal.value.rounds', { phase });
    const source = from.phase === undefined ? undefined : earlier(from.phase);
    if (from.phase && !source) throw new Refusal('plan.refusal.noSource', { phase, source: from.phase });
    if (from.places && from.ranks) throw new Refusal('plan.refusal.placesAndRanks', { phase });
    const [first, last] = from.places ?? from.ranks ?? [1, null];
    if (last !== null && last < first) throw new Refusal('plan.refusal.backwards', { phase, first, last });
    if (plan.carry && (!source || hasBracket(source))) throw new Refusal('plan.refusal.nothingToCarry', { phase });
    try {
      rulesWith(plan.rules, rules);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal('plan.refusal.points', { phase }) : error;
    }
  }
}

/** What is wrong for so many entrants. */
export function checkSizes(
  phases: readonly PhaseState[],
  entryList: readonly Position[],
  names: readonly Names[],
): void {
  const takenBy = new Map<Position, string>();
  const nameOf = (seed: number): string => names[seed - 1]?.[0] ?? String(seed);
  for (const { name: phase, plan, takes, groups } of phases) {
    const { from = {} } = plan;
    const order = phases.find(({ name }) => name === from.phase)?.order ?? entryList;
    const most = from.ranks ? order.length : Math.max(...order.map(({ place }) => place));
    const [first, last] = from.ranks ?? from.places ?? [1, null];
    if ((last ?? first) > most) throw new Refusal('plan.refusal.noSuchPlace', { phase, place: last ?? first, most });
    if (takes.length < MIN_ENTRANTS) throw new Refusal('plan.refusal.tooFew', { phase });
    for (const position of takes) {
      const other = takenBy.get(position);
      if (other) throw new Refusal('plan.refusal.takenTwice', { phase, other, place: position.place });
      takenBy.set(position, phase);
    }
    const listed = Array.isArray(plan.groups) ? plan.groups.flat() : null;
    const twice = listed?.find((seed, index) => listed.indexOf(seed) < index);
    if (twice) throw new Refusal('plan.refusal.listedTwice', { phase, entry: nameOf(twice) });
    const unlisted = listed && !from.phase && takes.find(({ place }) => !listed.includes(place));
    if (unlisted) throw new Refusal('plan.refusal.unlisted', { phase, entry: nameOf(unlisted.place) });
    if (groups.some(({ berths }) => berths.length < MIN_ENTRANTS))
      throw new Refusal('plan.refusal.groupTooSmall', { phase, groups: groups.length, entrants: takes.length });
  }
}
