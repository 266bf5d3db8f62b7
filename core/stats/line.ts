import type { Side } from '../match/sides.ts';
import type { Position } from '../teams/team.ts';

export type Role = 'skater' | 'goalie';

/** What is counted for a player, in one game or over many. Null is unknown: a typed result has no such figure. */
export interface Counts {
  goals: number;
  firstAssists: number;
  secondAssists: number;
  gameWinningGoals: number | null;
  shots: number | null;
  blocks: number | null;
  faceOffsWon: number | null;
  faceOffsLost: number | null;
  /** In table units a second. */
  hardestShot: number | null;
  seconds: number | null;
  /** The time played, in full games. */
  fullGames: number | null;
  saves: number | null;
  goalsAgainst: number | null;
  shutouts: number | null;
}

/** One player's line of a box score. */
export interface Line extends Counts {
  playerId: number;
  name: string;
  number: number | null;
  /** Where he played that day, which may not be where the roster lists him. */
  position: Position;
  role: Role;
  side: Side;
}

export const HAT_TRICK_GOALS = 3;

/** One unit of the table is 0.6 mm. */
const KMH_PER_UNIT_A_SECOND = 0.6e-6 * 3600;

/** The puck's true speed over the table, to a tenth of a km/h. */
export function kmh(unitsASecond: number): number {
  return Math.round(unitsASecond * KMH_PER_UNIT_A_SECOND * 10) / 10;
}

type Weights = Partial<Record<keyof Counts, number>>;

/** Dom Luszczyszyn's weights, in thousandths: sums of whole numbers are exact, so equal scores compare as equal. */
const GAME_SCORE_WEIGHTS: Record<Role, Weights> = {
  skater: {
    goals: 750,
    firstAssists: 700,
    secondAssists: 550,
    shots: 75,
    blocks: 50,
    faceOffsWon: 10,
    faceOffsLost: -10,
  },
  goalie: { saves: 100, goalsAgainst: -750 },
};

/** The sum of the terms that are known. */
export function gameScore(role: Role, counts: Partial<Counts>): number {
  const terms = Object.entries(GAME_SCORE_WEIGHTS[role]) as [keyof Counts, number][];
  return terms.reduce((sum, [count, weight]) => sum + weight * (counts[count] ?? 0), 0) / 1000;
}

export function assistsOf(counts: Pick<Counts, 'firstAssists' | 'secondAssists'>): number {
  return counts.firstAssists + counts.secondAssists;
}

/** Empty where either is unknown, or there was nothing to divide by. */
export function ratio(part: number | null, whole: number | null): number | null {
  return part === null || !whole ? null : part / whole;
}

export function shotsAgainstOf({ saves, goalsAgainst }: Pick<Counts, 'saves' | 'goalsAgainst'>): number | null {
  return saves === null || goalsAgainst === null ? null : saves + goalsAgainst;
}
