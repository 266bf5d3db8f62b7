import type { CombinationCount } from '../combinations/counts.ts';
import type { Level } from '../match/setup.ts';
import type { BySide, BySlot } from '../match/sides.ts';
import type { Player, Team } from '../teams/team.ts';
import type { Award, StarRow } from './awards.ts';
import type { BestGoal } from './best-goal.ts';
import type { Shot } from './credits.ts';
import type { RatingStep } from './elo.ts';
import type { Line } from './line.ts';
import type { MatchRow } from './match-row.ts';
import type { GoalieRow, SkaterRow } from './player-rows.ts';
import type { TypedGoal } from './typed-goals.ts';
import type { Outing, PersonRecord, TeamRecord, WinLoss } from './win-loss.ts';

export interface MatchPage {
  match: MatchRow;
  lines: Line[];
  /** Null for a typed result. */
  onIce: { minutes: number; seconds: number; levels: BySide<Level | null>; shots: Shot[] } | null;
  goals: TypedGoal[];
}

/** `ordinal` counts a match's goals from 0. */
export interface GoalRef {
  matchId: number;
  ordinal: number;
}

export interface GoalReplay {
  match: MatchRow;
  ordinal: number;
  clip: Uint8Array;
  /** On the jerseys at that moment. */
  numbers: BySide<BySlot<number | null>>;
}

export type GoalOfTournament = BestGoal & { scorer: Line; match: MatchRow };

/** Null for quick matches, which count as one tournament. */
export type InTournament = Pick<MatchRow, 'tournamentId' | 'tournament' | 'kind'>;

export interface PlayerPage {
  player: Player;
  /** Today's. */
  team: Team;
  retired: boolean;
  isInCareer: boolean;
  totals: StarRow[];
  /** The latest first. */
  asSkater: (SkaterRow & InTournament)[];
  asGoalie: (GoalieRow & InTournament)[];
  /** His shots, or a goalie's shots against, in his latest games on the ice. */
  shotMap: { games: number; shots: Shot[] };
  combinations: CombinationCount[];
}

export type LoggedGame = Outing & { line: Line };

export interface ScoredGoal extends Outing, GoalRef {
  /** Null, like `speed`, in a typed result, which has no replay. */
  seconds: number | null;
  speed: number | null;
  assists: string[];
}

interface SidePage {
  record: WinLoss;
  /** The last few, the oldest first. */
  form: Outing[];
}

export interface TeamPage extends SidePage {
  team: Team;
  isCareerClub: boolean;
  opponents: TeamRecord[];
  tournaments: (WinLoss & InTournament)[];
}

export interface PersonPage extends SidePage {
  /** In its latest spelling. */
  person: string;
  ratings: RatingStep[];
  combinations: CombinationCount[];
  opponents: PersonRecord[];
  teams: TeamRecord[];
}

export type RatedPerson = WinLoss & { person: string; elo: number | null };

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Honoured = Pick<StarRow, 'playerId' | 'name' | 'team'>;

/** What a finished tournament gave out. */
export interface Honours extends InTournament {
  tournamentId: number;
  tournament: string;
  /** When its last game was played. */
  playedAt: string;
  podium: Record<(typeof MEDALS)[number], { team: Team; person: string | null } | null>;
  awards: Record<Award | 'allStar', Honoured[]>;
}

export const RECORDS = [
  'biggestWin',
  'mostGoalsInGame',
  'winningStreak',
  'longestGame',
  'fastestGoal',
  'hardestShot',
  'goals',
  'assists',
  'points',
  'saves',
] as const;
export type RecordName = (typeof RECORDS)[number];

export interface RecordEntry {
  /** Times are in seconds, and a speed in km/h. */
  amount: number;
  /** Where it was done; a streak's last win. */
  match: MatchRow;
  /** Null where both teams hold it. */
  team: Team | null;
  player: Pick<Honoured, 'playerId' | 'name'> | null;
}

/** The best few of each, the best first, and the earliest first among equals. */
export type Records = Record<RecordName, RecordEntry[]>;
