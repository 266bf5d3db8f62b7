import type { Level, Style } from '../match/setup.ts';
import type { BySide } from '../match/sides.ts';
import type { Team } from '../teams/team.ts';
import type { Rules } from './rules.ts';
import type { Decided, Stage } from './stage.ts';

/** `inPlayoff`: it left once the play-off had begun, so it keeps its place in the group and forfeits what remains. */
export type Withdrawal = 'annulled' | 'forfeited' | 'inPlayoff';

export interface Entrant {
  team: Team;
  /** From 1. */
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

export interface Fixture extends BySide<Entrant> {
  id: number;
  stage: Stage;
  /** From 1: the group's round, or the game's number in its series. */
  round: number;
  result: Result | null;
  /** A withdrawal struck it out: it is not to be played, and has no result. */
  annulled: boolean;
}

export type Played = Fixture & { result: Result };

/** A place in the bracket, kept for a game whose teams are derived. */
export interface Berth {
  id: number;
  stage: Stage;
  /** Which of the stage's series, from 0. */
  series: number;
  round: number;
}

/** The stored facts. Standings, pairings and the podium derive from them: see `course.ts`. */
export interface Tournament {
  id: number;
  careerId: number | null;
  name: string;
  archived: boolean;
  createdAt: string;
  rules: Rules;
  /** In seeding order. */
  entrants: Entrant[];
  group: Fixture[];
  berths: Berth[];
  playoffGames: Played[];
}

export function isPlayed(fixture: Fixture): fixture is Played {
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

export function hasPerson(game: BySide<Entrant>): boolean {
  return game.home.person !== null || game.away.person !== null;
}

/** Whether it competes for a place in the group. */
export function isRanked(entrant: Entrant): boolean {
  return entrant.withdrawal === null || entrant.withdrawal === 'inPlayoff';
}
