import type { Team } from '../teams/team.ts';
import type { BySide, BySlot, Side } from './sides.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const STYLES = ['balanced', 'wings', 'centre', 'defensive'] as const;
export type Style = (typeof STYLES)[number];

export const MIN_MINUTES = 1;
export const MAX_MINUTES = 10;
export const DEFAULT_MINUTES = 5;

/** Game values from 0 to 100. A goalie's figure uses reflexes alone, a skater's the other three. */
export interface Ratings {
  speed: number;
  shot: number;
  control: number;
  reflexes: number;
}

export const EQUAL_RATINGS: Ratings = { speed: 50, shot: 50, control: 50, reflexes: 50 };

/** The ratings that the game gives lie between these. */
export const WEAKEST_RATING = 35;
export const BEST_RATING = 90;

export interface MatchSetup {
  seed: number;
  minutes: number;
  /** A level game goes to sudden death. */
  needsWinner: boolean;
  /** With null, all figures are equal. */
  ratings: BySide<BySlot<Ratings>> | null;
  /** The sides whose rods two people share. */
  doubles?: readonly Side[];
}

export interface ComputerSetup {
  level: Level;
  style: Style;
  /** Gives it that team's repertoire and weakness. Without one it plays the whole book, and has none. */
  team?: Pick<Team, 'nation' | 'name'>;
}
