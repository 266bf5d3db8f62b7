import { z } from 'zod';
import type { Level, Style } from '../match/setup.ts';
import type { BySide } from '../match/sides.ts';
import type { Team } from '../teams/team.ts';
import type { Phase } from './plan/plan.ts';
import type { Rules } from './rules.ts';
import type { Decided, Stage } from './stage.ts';

/** What becomes of a leaver's games: all struck out, the rest forfeited, or the played ones kept and the rest dropped. */
export const LEAVING_KINDS = ['annulled', 'forfeited', 'kept'] as const;
export type LeavingKind = (typeof LEAVING_KINDS)[number];

export const withdrawalSchema = z.object({
  games: z.enum(LEAVING_KINDS),
  /** The id of the phase that it left. Those before it stand, and no other takes it. Null: it is in none. */
  phase: z.int().nullable(),
  /** That phase was drawn, but had no result yet. */
  beforeStart: z.boolean(),
  /** Those who left later have a higher number; 0 where that was not recorded. */
  order: z.int(),
});
export type Withdrawal = z.infer<typeof withdrawalSchema>;

export interface Entrant {
  /** At real tables, the person: see `Tournament.venue`. */
  team: Team;
  /** In the entry list, from 1. */
  seed: number;
  /** With null the computer plays, at `level` and in `style`. */
  person: string | null;
  level: Level;
  style: Style;
  withdrawal: Withdrawal | null;
}

export interface Result {
  score: BySide<number>;
  decided: Decided;
  source: 'played' | 'simulated' | 'typed' | 'forfeit';
  /** Null, like `playedAt`, in a forfeit that follows from a withdrawal. */
  matchId: number | null;
  playedAt: string | null;
}

/** A game's place in the schedule, as it is stored. */
export interface Booking {
  /** Below zero until it is stored. */
  id: number;
  /** The phase's id. */
  phase: number;
  stage: Stage;
  /** Which of the stage's series, from 0. Null outside a bracket. */
  series: number | null;
  /** From 1: the round of a group or a Swiss, or the game's number in its series. */
  round: number;
  /** A bracket's pairings are derived, so there they are null until it is played. A Swiss bye has `home` alone. */
  home: Entrant | null;
  away: Entrant | null;
  result: Result | null;
  /** From 1. Null in a career, and for a game that is not to be played or was played before it had one. */
  turn: number | null;
  table: number | null;
}

/** A game whose teams are known. */
export interface Fixture extends Omit<Booking, 'home' | 'away'>, BySide<Entrant> {
  phaseName: string;
  /** A, B…, in a phase of several groups. */
  group: string | null;
  /** A withdrawal struck it out: it is not to be played, and has no result. */
  annulled: boolean;
}

export type PlayedFixture = Fixture & { result: Result };

export const VENUES = ['screen', 'tables'] as const;
export type Venue = (typeof VENUES)[number];
export const MAX_TABLES = 128;

/**
 * The version of the ranking procedure that new tournaments get. Each keeps its own, so that no release re-ranks it.
 * In version 1 a play-off that too few are left to fill shrinks to a size without byes.
 */
export const PROCEDURE = 2;

/** The stored facts. Standings, pairings and places derive from them: see `state.ts`. */
export interface Tournament {
  id: number;
  careerId: number | null;
  name: string;
  archived: boolean;
  createdAt: string;
  /** At real `tables` the entrants are people, and games are only typed or imported. */
  venue: Venue;
  tables: number | null;
  procedure: number;
  /** Of every phase that has none of its own. */
  rules: Rules;
  phases: Phase[];
  /** In seeding order. */
  entrants: Entrant[];
  bookings: Booking[];
}

export function isPlayed(fixture: Fixture): fixture is PlayedFixture {
  return fixture.result !== null;
}

export function isOpen(fixture: Fixture): boolean {
  return fixture.result === null && !fixture.annulled;
}

export function involves(game: BySide<Entrant>, entrant: Entrant): boolean {
  return game.home.team.id === entrant.team.id || game.away.team.id === entrant.team.id;
}

export function samePair(one: BySide<Entrant>, other: BySide<Entrant>): boolean {
  return involves(one, other.home) && involves(one, other.away);
}

/** The same number whichever of the two is at home. */
export function pairKey({ home, away }: BySide<Entrant>): number {
  return Math.min(home.seed, away.seed) * 1024 + Math.max(home.seed, away.seed);
}

export function hasPerson(game: BySide<Entrant>): boolean {
  return game.home.person !== null || game.away.person !== null;
}
