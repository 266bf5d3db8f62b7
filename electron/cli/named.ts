import { existsSync } from 'node:fs';
import { Refusal } from '../../core/refusal.ts';
import { fold } from '../../core/text/fold.ts';
import { entrantCalled, namesOf } from '../../core/tournament/entrant-names.ts';
import { BUILT_IN_PLANS, builtInPlan, builtInPlanCalled } from '../../core/tournament/plan/built-in.ts';
import type { Phase, Plan } from '../../core/tournament/plan/plan.ts';
import type { Entrant, Tournament } from '../../core/tournament/tournament.ts';
import type { Db } from '../../db/connection.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { readPlanFile } from '../files/plan-file.ts';
import { tournamentCalled } from '../services/desk/tournaments.ts';

// What a command's words stand for.

export function tournamentNamed(db: Db, name: string): Tournament {
  return tournamentById(db, tournamentCalled(db, name));
}

/** By its team's code or name, or by the name of the person who has it. */
export function findEntrant({ entrants }: Tournament, text: string): Entrant | undefined {
  return entrants[entrantCalled(entrants.map(namesOf), text)];
}

export function entrantNamed(tournament: Tournament, text: string): Entrant {
  const found = findEntrant(tournament, text);
  if (!found) throw new Refusal('desk.cli.noSuchTeam', { team: text, name: tournament.name });
  return found;
}

export function phaseNamed({ name, phases }: Tournament, text: string): Phase {
  const found = phases.find((phase) => fold(phase.name) === fold(text));
  if (found) return found;
  throw new Refusal('desk.cli.noSuchPhase', {
    name,
    phase: text,
    phases: phases.map((phase) => phase.name).join(', '),
  });
}

/** A built-in plan, fitted to so many entrants, or a file. */
export async function planNamed(text: string, entrants: number): Promise<Plan> {
  const builtIn = builtInPlanCalled(text);
  if (builtIn) return builtInPlan(builtIn, entrants);
  if (!existsSync(text)) throw new Refusal('desk.cli.noSuchPlan', { plan: text, plans: BUILT_IN_PLANS.join(', ') });
  return readPlanFile(text);
}
