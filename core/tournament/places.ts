import type { PhaseState, Position } from './phases/phase.ts';
import { isList } from './plan/plan.ts';
import type { Entrant } from './tournament.ts';

const MEDALS = ['gold', 'silver', 'bronze'] as const;

export interface Placing {
  /** Null while a game can still change it. */
  place: number | null;
  entrant: Entrant;
  /** The name of the last phase that it was in; null if it left before the first. */
  phase: string | null;
  medal: (typeof MEDALS)[number] | null;
}

export interface Podium {
  gold: Entrant;
  silver: Entrant | null;
  /** Null until the bronze game is played, and where there is no third team. */
  bronze: Entrant | null;
  /** Where third place is shared. */
  secondBronze: Entrant | null;
}

/** A position, as the last phase that its entrant reached leaves it. */
type Line = Position & { phase: PhaseState | null };

/** Everyone from first to last, as things stand. `entryList` is the order that the first phases are fed from. */
export function placesOf(entryList: readonly Position[], phases: readonly PhaseState[]): Placing[] {
  const lines = finalOrder(null, entryList, phases);
  let place = 0;
  return lines.flatMap(({ entrant, settled, shared, unranked, phase }, index) => {
    if (!shared) place = index + 1;
    // A title that nobody has won leaves its place empty.
    else if (index === 0) place = 2;
    const mayGrow = phase !== null && isList(phase.plan) && !phase.plan.closed && !isPlayedOn(phase, phases);
    const medal = settled && !unranked && !mayGrow ? (MEDALS[place - 1] ?? null) : null;
    return entrant ? [{ place: settled ? place : null, entrant, phase: phase?.name ?? null, medal }] : [];
  });
}

/** Null until there is a champion. */
export function podiumOf(places: readonly Placing[]): Podium | null {
  const [[gold] = [], [silver = null] = [], [bronze = null, secondBronze = null] = []] = MEDALS.map((medal) =>
    places.filter((placing) => placing.medal === medal).map(({ entrant }) => entrant),
  );
  return gold ? { gold, silver, bronze, secondBronze } : null;
}

/** Those who went on are put in the later phase's own final order, in the places that they held. */
function finalOrder(phase: PhaseState | null, order: readonly Position[], phases: readonly PhaseState[]): Line[] {
  const lines: Line[] = order.map((position) => ({ ...position, phase }));
  for (const later of phases.filter(({ plan }) => plan.from?.phase === phase?.name)) {
    const placed = new Set(later.berths.map(({ entrant }) => entrant));
    const theirs =
      later.status === 'waiting'
        ? later.takes.map((position) => ({ ...position, phase, settled: false }))
        : [
            ...finalOrder(later, later.order, phases),
            ...later.takes
              .filter(({ entrant }) => !placed.has(entrant))
              .map((position) => ({ ...position, phase, shared: false, unranked: true })),
          ];
    for (const [index, position] of later.takes.entries()) {
      const line = theirs[index];
      if (line) lines[order.indexOf(position)] = line;
    }
  }
  return lines;
}

function isPlayedOn(phase: PhaseState, phases: readonly PhaseState[]): boolean {
  return phases.some(({ plan, status }) => plan.from?.phase === phase.name && status === 'finished');
}
