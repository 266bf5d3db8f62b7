import { Refusal } from '../refusal.ts';
import { hasBegun, type PhaseState } from './phases/phase.ts';
import { hasBracket } from './plan/plan.ts';
import type { TournamentState } from './state.ts';
import type { Entrant, LeavingKind, Tournament, Withdrawal } from './tournament.ts';

/** A withdrawal as it would be stored. With a null `withdrawal` the entrant comes back. */
export interface Leaving {
  entrant: Entrant;
  asked: LeavingKind | null;
  withdrawal: Withdrawal | null;
  /** What becomes of the entrant itself. */
  effect: LeavingKind | 'returns' | 'beforeStart' | 'walkover' | 'forfeitsSeries' | 'disqualified';
  /** Its phase has no result yet, so it can be drawn again without it. */
  canRedraw: boolean;
  /** The ids of the phases that are drawn again, as was asked. */
  redrawn: number[];
}

/** It leaves the last phase that it has been drawn into, and those before stand. A new draw goes one phase back. */
export function leavingOf(
  { entrants }: Tournament,
  { phases }: TournamentState,
  entrant: Entrant,
  asked: LeavingKind | null,
  redraw = false,
): Leaving {
  if (!asked) return { entrant, asked, withdrawal: null, effect: 'returns', canRedraw: false, redrawn: [] };
  const own = phases.findLast(({ berths }) => berths.some((berth) => berth.entrant === entrant));
  const fed = phases.filter(({ plan, status }) => own && plan.from?.phase === own.name && status !== 'waiting');
  const canRedraw = !!own && (!hasBegun(own) || (fed.length > 0 && !fed.some(hasBegun)));
  if (own && redraw && !canRedraw)
    throw new Refusal('plan.refusal.noRedraw', { phase: (fed.find(hasBegun) ?? own).name });
  const goesBack = redraw && own && !hasBegun(own);
  const phase = goesBack ? phases.find(({ name }) => name === own.plan.from?.phase) : own;
  // Nothing is left to forfeit in a table that is complete, and a table that a draw rests on must stand.
  const stands = !redraw && (fed.length > 0 || (own?.status === 'finished' && asked === 'forfeited'));
  const withdrawal = {
    games: stands && !(own && hasBracket(own) && asked === 'forfeited') ? 'kept' : asked,
    phase: phase?.id ?? null,
    beforeStart: phase?.status === 'drawn' || (!goesBack && !!entrant.withdrawal?.beforeStart),
    order: entrant.withdrawal?.order || Math.max(...entrants.map((other) => other.withdrawal?.order ?? 0)) + 1,
  } as const;
  const redrawn = (goesBack ? [own] : fed).filter(() => redraw).map(({ id }) => id);
  return { entrant, asked, withdrawal, effect: effectOf(withdrawal, phase), canRedraw, redrawn };
}

/** The same tournament after that withdrawal or return. */
export function afterLeaving(tournament: Tournament, { entrant, withdrawal, redrawn }: Leaving): Tournament {
  const changed = { ...entrant, withdrawal };
  const swap = <Other extends Entrant | null>(other: Other): Entrant | Other =>
    other?.seed === entrant.seed ? changed : other;
  return {
    ...tournament,
    entrants: tournament.entrants.map(swap),
    bookings: tournament.bookings
      .filter(({ phase }) => !redrawn.includes(phase))
      .map((game) => ({ ...game, home: swap(game.home), away: swap(game.away) })),
  };
}

function effectOf({ games, beforeStart }: Withdrawal, phase?: PhaseState): Leaving['effect'] {
  if (!phase || beforeStart) return 'beforeStart';
  if (!hasBracket(phase)) return games;
  return ({ annulled: 'disqualified', forfeited: 'forfeitsSeries', kept: 'walkover' } as const)[games];
}
