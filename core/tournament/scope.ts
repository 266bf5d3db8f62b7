import { z } from 'zod';
import { idSchema } from '../teams/team.ts';
import type { PhaseState } from './phases/phase.ts';
import { type Fixture, hasPerson, isOpen } from './tournament.ts';

/** What a simulation plays: all that remains, the games up to the next with a person in it, or one fixture. */
export const scopeSchema = z.union([z.enum(['all', 'untilPerson']), idSchema]);
export type Scope = z.infer<typeof scopeSchema>;

interface Games {
  fixtures: readonly Fixture[];
  phases: readonly Pick<PhaseState, 'toCome'>[];
}

/** Those that can be played now, in order. */
export function gamesInScope({ fixtures }: Pick<Games, 'fixtures'>, scope: Scope): Fixture[] {
  const open = fixtures.filter(isOpen);
  if (typeof scope === 'number') return open.filter(({ id }) => id === scope);
  const stop = scope === 'untilPerson' ? open.findIndex(hasPerson) : -1;
  return stop < 0 ? open : open.slice(0, stop);
}

/** The fewest that a simulation has still to play. */
export function gamesToCome(state: Games, scope: Scope): number {
  const unpaired = scope === 'all' ? state.phases : [];
  return unpaired.reduce((sum, { toCome }) => sum + toCome.least, gamesInScope(state, scope).length);
}
