import { Refusal } from '../../refusal.ts';
import type { Names } from '../entrant-names.ts';
import type { PhaseState } from '../phases/phase.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS, rulesWith } from '../rules.ts';
import { entryListOf, phasesOf } from '../state.ts';
import { PROCEDURE } from '../tournament.ts';
import { checkSizes, checkWording } from './check.ts';
import { type Onward, onwardOf } from './onward.ts';
import type { Plan } from './plan.ts';
import { storedPhases } from './stored.ts';

export interface PhaseOutline extends PhaseState {
  onward: Onward[];
}

/** A plan before anyone is placed: who goes where, and how many games that takes. */
export interface Outline {
  /** Each is `waiting`: its berths have origins, and `toCome` is all of its games. */
  phases: PhaseOutline[];
  games: { least: number; most: number };
}

export function checkEntrantCount(teams: number): void {
  if (teams < MIN_ENTRANTS || teams > MAX_ENTRANTS)
    throw new Refusal('desk.refusal.teamCount', { min: MIN_ENTRANTS, max: MAX_ENTRANTS, teams });
}

/** Refuses a plan that cannot work. `names` has, for each entrant in seeding order, all that it answers to. */
export function outlineOf(plan: Plan, names: readonly Names[]): Outline {
  checkEntrantCount(names.length);
  const rules = rulesWith(plan.rules);
  checkWording(plan, rules);
  const facts = { rules, procedure: PROCEDURE, phases: storedPhases(plan, names), bookings: [] };
  const entryList = entryListOf(names.map(() => null));
  const phases = phasesOf(facts, entryList);
  checkSizes(phases, entryList, names);
  const total = (bound: 'least' | 'most'): number => phases.reduce((sum, { toCome }) => sum + toCome[bound], 0);
  return {
    phases: phases.map((phase) => ({ ...phase, onward: onwardOf(phase, phases) })),
    games: { least: total('least'), most: total('most') },
  };
}
