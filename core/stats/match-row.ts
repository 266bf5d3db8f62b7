import type { BySide } from '../match/sides.ts';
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
  score: BySide<number>;
  decided: Decided;
  source: MatchSource;
  status: MatchStatus;
}

/** A person is a name, whatever its letter case. */
export function personKey(name: string): string {
  return name.trim().normalize().toLowerCase();
}
