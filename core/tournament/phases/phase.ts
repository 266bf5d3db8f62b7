import type { BySide, Side } from '../../match/sides.ts';
import type { Phase } from '../plan/plan.ts';
import type { Rules } from '../rules.ts';
import type { Stage } from '../stage.ts';
import type { Standing } from '../standings.ts';
import type { GroupRecord } from '../tally.ts';
import type { Booking, Entrant, Fixture, Withdrawal } from '../tournament.ts';

/** Who gets a berth. `phase` is the feeding phase's name, and every `number` counts from 1. */
export type Origin =
  | { from: 'seed'; number: number }
  | { from: 'place'; phase: string; group: string | null; number: number }
  | { from: 'rank'; phase: string; number: number }
  /** Of that stage's series with this number. */
  | { from: 'winner' | 'loser'; stage: Stage; number: number }
  /** After reseeding: the best of those left, the second best… */
  | { from: 'remaining'; number: number }
  | { from: 'bye' };

export interface Berth {
  origin: Origin;
  /** Null until it is known, and for a bye. */
  entrant: Entrant | null;
  /** The entrant's seed in this phase. */
  rank: number | null;
}

export interface Series extends BySide<Berth> {
  stage: Stage;
  /** Within its stage, from 1. */
  number: number;
  /** Its column in the knockout, or in the winners' or the losers' bracket, from 1. */
  column: number;
  bestOf: number;
  /** A berth is a bye, so nothing is played. */
  bye: boolean;
  /** Those played, and those certain to be needed. */
  games: Fixture[];
  wins: BySide<number>;
  /** Also where both sides have left a medal game, which then has no winner. */
  over: boolean;
  winner: Entrant | null;
  loser: Entrant | null;
}

export interface Group {
  /** Null where the phase has only one. */
  name: string | null;
  berths: Berth[];
  /** Empty until the phase is drawn. */
  standings: Standing[];
  /** What the table counts: the carried games, which keep their own `phase`, and then the group's own. */
  fixtures: Fixture[];
}

/** One line of a phase's order, across its groups. */
export interface Position {
  group: string | null;
  /** Within the group, from 1. */
  place: number;
  /** As things stand. Null until the phase is drawn. */
  entrant: Entrant | null;
  /** No game of this phase can change it any more. */
  settled: boolean;
  /** It shares the place of the line above. */
  shared: boolean;
  /** Leaving cost it its place, so it stands at the foot. */
  unranked: boolean;
}

export interface SwissRounds {
  drawn: number;
  total: number;
  /** The last drawn round is over, and another is to come. */
  canDraw: boolean;
  /** `id` is its booking's. */
  byes: { id: number; round: number; entrant: Entrant }[];
}

/** What each kind of phase works out. */
export interface PhasePlay {
  /** One for a Swiss, none for a bracket. */
  groups: (Group & { record: GroupRecord })[];
  /** In the order of play, byes too. */
  bracket: Series[];
  swiss: SwissRounds | null;
  /** Its own games whose teams are known, in the order of play. */
  fixtures: Fixture[];
  order: Position[];
  /** The games whose teams are not known yet. */
  toCome: { least: number; most: number };
}

export interface PhaseState extends PhasePlay, Pick<Phase, 'id' | 'name' | 'kind'> {
  plan: Phase;
  rules: Rules;
  /** It is `waiting` for the feeding phase, then `drawn` until its first result. */
  status: 'waiting' | 'drawn' | 'underWay' | 'finished';
  /** In the order that they came in with. */
  berths: Berth[];
  /** The lines of the feeding phase's order that it takes, or would have taken but for leaving. */
  takes: Position[];
}

/** What a kind of phase works from. */
export interface PhaseFacts {
  plan: Phase;
  rules: Rules;
  berths: Berth[];
  drawn: boolean;
  source: PhaseState | null;
  bookings: Booking[];
  /** Null for one that left only after this phase. */
  leaving(entrant: Entrant): Withdrawal | null;
  /** For a game that is not stored yet. */
  newId(): number;
}

export const BYE: Berth = { origin: { from: 'bye' }, entrant: null, rank: null };

export function isBye({ origin }: Berth): boolean {
  return origin.from === 'bye';
}

/** Whether a game of it has been played. */
export function hasBegun({ fixtures }: Pick<PhasePlay, 'fixtures'>): boolean {
  return fixtures.some(({ result }) => result?.matchId);
}

export function entrantsIn(berths: readonly Berth[]): Entrant[] {
  return berths.flatMap(({ entrant }) => entrant ?? []);
}

/** A game that has no result and no table yet. */
export function newFixture(
  { plan, newId }: PhaseFacts,
  game: BySide<Entrant> & Pick<Fixture, 'round'> & Partial<Omit<Fixture, Side | 'group'>>,
  group: Fixture['group'] = null,
): Fixture {
  const { stage = 'group', series = null, result = null, turn = null, table = null } = game;
  const { id = newId(), round, home, away } = game;
  const { id: phase, name: phaseName } = plan;
  return { id, phase, phaseName, stage, series, group, round, home, away, result, annulled: false, turn, table };
}
