import type { BySide, Side } from '../match/sides.ts';
import type { Team } from '../teams/team.ts';
import type { Decided, Stage } from '../tournament/stage.ts';

export type MatchKind = 'tournament' | 'quick' | 'career';
export type MatchSource = 'played' | 'simulated' | 'typed' | 'forfeit';
export type MatchStatus = 'counted' | 'annulled' | 'setAside';

/** A match as lists show it. */
export interface MatchRow {
  id: number;
  playedAt: string;
  kind: MatchKind;
  tournamentId: number | null;
  tournament: string | null;
  stage: Stage | null;
  teams: BySide<Team>;
  people: BySide<string | null>;
  /** In doubles, who shared the rods with each of `people`. */
  partners: BySide<string | null>;
  score: BySide<number>;
  decided: Decided;
  source: MatchSource;
  status: MatchStatus;
}

export function peopleOfSide({ people, partners }: MatchRow, side: Side): string[] {
  return [people[side], partners[side]].filter((name) => name !== null);
}

/** A person is a name, whatever its letter case. */
export function personKey(name: string): string {
  return name.trim().normalize().toLowerCase();
}

const DAY_LENGTH = 'YYYY-MM-DD'.length;

/** The day of a match by this computer's calendar, as YYYY-MM-DD. */
export function dayOf(playedAt: string): string {
  if (playedAt.length === DAY_LENGTH) return playedAt;
  const instant = new Date(playedAt);
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, DAY_LENGTH);
}
