import { doubleElimination } from './phases/double-elimination.ts';
import { groups } from './phases/groups.ts';
import { knockout } from './phases/knockout.ts';
import {
  hasBegun,
  type Origin,
  type PhaseFacts,
  type PhasePlay,
  type PhaseState,
  type Position,
} from './phases/phase.ts';
import { swiss } from './phases/swiss.ts';
import { type Placing, type Podium, placesOf, podiumOf } from './places.ts';
import { playoffFor } from './plan/built-in.ts';
import { groupCountOf, type Phase, type PhaseKind } from './plan/plan.ts';
import { type Rules, rulesWith } from './rules.ts';
import { STAGES } from './stage.ts';
import type { Booking, Entrant, Fixture, PlayedFixture, Tournament } from './tournament.ts';

/** How a tournament stands. */
export interface TournamentState {
  phases: PhaseState[];
  /** Every game whose teams are known, once, phase by phase in the order of play. */
  fixtures: Fixture[];
  places: Placing[];
  podium: Podium | null;
  /** No game is left in any phase. */
  finished: boolean;
  /** Stored games that the results no longer lead to, in the order of play. */
  outdated: PlayedFixture[];
}

const KINDS: Record<PhaseKind, (facts: PhaseFacts) => PhasePlay> = {
  groups,
  swiss,
  knockout,
  'double-elimination': doubleElimination,
};

type Facts = Pick<Tournament, 'rules' | 'procedure' | 'phases' | 'bookings'>;

export function stateOf(tournament: Tournament): TournamentState {
  const entryList = entryListOf(tournament.entrants);
  const phases = phasesOf(tournament, entryList);
  const fixtures = phases.flatMap((phase) => phase.fixtures);
  const places = placesOf(entryList, phases);
  const counted = new Set(fixtures.map((game) => game.result?.matchId));
  const struckOut = new Set(fixtures.filter((game) => game.annulled).map(({ id }) => id));
  const position = ({ phase }: Fixture): number => phases.findIndex(({ id }) => id === phase);
  return {
    phases,
    fixtures,
    places,
    podium: podiumOf(places),
    finished: phases.every(({ status }) => status === 'finished'),
    outdated: playedIn(
      tournament.bookings.filter(({ id, result }) => result && !counted.has(result.matchId) && !struckOut.has(id)),
      tournament.phases,
    ).sort((a, b) => position(a) - position(b) || STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage)),
  };
}

/** Those of the phase that the game is in. */
export function rulesOf(
  { rules, phases }: Pick<Tournament, 'rules' | 'phases'>,
  { phase }: Pick<Booking, 'phase'>,
): Rules {
  const own = phases.find(({ id }) => id === phase)?.rules;
  return own ? rulesWith(own, rules) : rules;
}

/** With null for entrants that are not known, every phase waits, and shows only its shape. */
export function entryListOf(entrants: readonly (Entrant | null)[]): Position[] {
  const flags = { shared: false, unranked: false };
  return entrants.map((entrant, index) => ({ group: null, place: index + 1, entrant, settled: !!entrant, ...flags }));
}

/** The one pass: each phase is filled from the order of an earlier one, and then gives its own. */
export function phasesOf(tournament: Facts, entryList: readonly Position[]): PhaseState[] {
  const { procedure } = tournament;
  const bookings = Map.groupBy(tournament.bookings, ({ phase }) => phase);
  let lastId = tournament.bookings.reduce((lowest, { id }) => Math.min(lowest, id), 0);
  const states: PhaseState[] = [];
  for (const plan of tournament.phases) {
    const source = states.find(({ name }) => name === plan.from?.phase) ?? null;
    const order = source?.order ?? entryList;
    const takesPart = ({ entrant }: Position): boolean =>
      !entrant?.withdrawal || leadsTo(plan, entrant.withdrawal.phase, tournament.phases);
    let takes = takenBy(plan, order);
    const left = takes.filter(({ unranked }) => !unranked).length;
    if (procedure === 1 && plan.kind === 'knockout' && left < takes.length)
      takes = takes.slice(0, playoffFor(left, left));
    const drawn = source?.status !== 'waiting' && (takes.length > 0 ? takes : order).every(({ settled }) => settled);
    const berths = takes.filter(takesPart).map((position, index) => ({
      origin: originOf(position, order.indexOf(position) + 1, plan),
      entrant: drawn ? position.entrant : null,
      rank: drawn ? index + 1 : null,
    }));
    const rules = rulesOf(tournament, { phase: plan.id });
    const play = KINDS[plan.kind]({
      plan,
      rules,
      berths,
      drawn,
      source,
      bookings: drawn ? (bookings.get(plan.id) ?? []) : [],
      leaving: ({ withdrawal }) => (withdrawal?.phase === plan.id ? withdrawal : null),
      newId: () => --lastId,
    });
    const { id, name, kind } = plan;
    states.push({ id, name, kind, plan, rules, status: drawn ? statusOf(play) : 'waiting', berths, takes, ...play });
  }
  return states;
}

/** The bookings that hold a result, as games. */
export function playedIn(bookings: readonly Booking[], phases: readonly Phase[]): PlayedFixture[] {
  return bookings.flatMap(({ home, away, result, ...booking }) => {
    const phaseName = phases.find(({ id }) => id === booking.phase)?.name ?? '';
    return home && away && result ? [{ ...booking, home, away, result, phaseName, group: null, annulled: false }] : [];
  });
}

function takenBy({ from }: Phase, order: readonly Position[]): Position[] {
  const [first, last] = from?.ranks ?? from?.places ?? [1, null];
  return order.filter(({ place }, index) => {
    const number = from?.ranks ? index + 1 : place;
    return number >= first && number <= (last ?? number);
  });
}

function originOf({ group, place }: Position, rank: number, plan: Phase): Origin {
  const { from } = plan;
  if (!from?.phase) return { from: 'seed', number: place };
  // A snake deals by the order across the groups, so no berth in it belongs to one group's place.
  if (from.ranks || (group && groupCountOf(plan) > 1)) return { from: 'rank', phase: from.phase, number: rank };
  return { from: 'place', phase: from.phase, group, number: place };
}

/** Whether the phase with that id is this one, or is fed by it through any others. */
function leadsTo(plan: Phase, id: number | null, phases: readonly Phase[]): boolean {
  return plan.id === id || phases.some((later) => later.from?.phase === plan.name && leadsTo(later, id, phases));
}

function statusOf(play: PhasePlay): PhaseState['status'] {
  if (play.order.every(({ settled }) => settled)) return 'finished';
  return hasBegun(play) ? 'underWay' : 'drawn';
}
