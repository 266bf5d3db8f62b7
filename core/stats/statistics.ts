// Every statistic of a player, described once. The box score, the SQL, the sorting, the screens' columns and the
// exports' fields all derive from these two lists.
import type { Column } from '../export/table.ts';
import type { Deeds } from './deeds.ts';
import { kmh, ratio } from './measures.ts';

export type Role = 'skater' | 'goalie';

const BOTH = ['skater', 'goalie'] as const;
const SKATER = ['skater'] as const;
const GOALIE = ['goalie'] as const;

interface Counting {
  /** Whose totals it goes into. */
  roles: readonly Role[];
  of: (deeds: Deeds) => number | null;
  /** How games add up, where not by their sum. */
  total?: 'max';
  /** Its weight in the game score: Dom Luszczyszyn's, in thousandths, so that equal scores compare as equal. */
  weight?: Partial<Record<Role, number>>;
}

const goalsAmong = (shots: Deeds['shots']): number => shots.filter((shot) => shot.isGoal).length;
const expectedOf = (shots: Deeds['shots']): number => shots.reduce((sum, shot) => sum + shot.chance, 0);

/** What is stored for each game, in the column of `appearances` that has the same name. */
export const COUNTS = {
  goals: { roles: BOTH, of: ({ shots }) => goalsAmong(shots), weight: { skater: 750 } },
  firstAssists: { roles: BOTH, of: ({ assists }) => assists[0], weight: { skater: 700 } },
  secondAssists: { roles: BOTH, of: ({ assists }) => assists[1], weight: { skater: 550 } },
  gameWinningGoals: { roles: SKATER, of: ({ scoredWinner }) => Number(scoredWinner) },
  shots: { roles: SKATER, of: ({ shots }) => shots.length, weight: { skater: 75 } },
  blocks: { roles: SKATER, of: ({ blocks }) => blocks, weight: { skater: 50 } },
  faceOffsWon: { roles: SKATER, of: ({ faceOffs }) => faceOffs.won, weight: { skater: 10 } },
  faceOffsLost: { roles: SKATER, of: ({ faceOffs }) => faceOffs.lost, weight: { skater: -10 } },
  /** In table units a second. */
  hardestShot: {
    roles: SKATER,
    of: ({ shots }) => (shots.length === 0 ? null : Math.max(...shots.map((shot) => shot.speed))),
    total: 'max',
  },
  seconds: { roles: GOALIE, of: ({ seconds }) => seconds },
  /** The time played, in full games of that match's length. */
  fullGames: { roles: GOALIE, of: ({ seconds, gameSeconds }) => seconds / gameSeconds },
  saves: { roles: GOALIE, of: ({ faced }) => faced.length - goalsAmong(faced), weight: { goalie: 100 } },
  goalsAgainst: { roles: GOALIE, of: ({ faced }) => goalsAmong(faced), weight: { goalie: -750 } },
  shutouts: { roles: GOALIE, of: ({ faced, isOnlyGoalie }) => Number(isOnlyGoalie && goalsAmong(faced) === 0) },
  expectedGoals: { roles: SKATER, of: ({ shots }) => expectedOf(shots) },
  goalsSavedAboveExpected: { roles: GOALIE, of: ({ faced }) => expectedOf(faced) - goalsAmong(faced) },
} as const satisfies Record<string, Counting>;
export type Count = keyof typeof COUNTS;

/** A typed result knows who scored and assisted. Its other counts are null: unknown, which is not zero. */
export type Counts = Record<Count, number | null> & Record<'goals' | 'firstAssists' | 'secondAssists', number>;

/** A player's counts over some games. Only those of his role are there. */
export interface Sums extends Counts {
  games: number;
  hatTricks: number;
  /** The part that typed results gave. They name a player only when he scores, so averages omit them. */
  typedGames: number;
  typedGoals: number;
  typedAssists: number;
}

interface Description {
  roles: readonly Role[];
  value: (sums: Sums, role: Role) => number | null;
  /** How it is rounded, on screen and in files alike. */
  shown?: Column['shown'];
  fewerIsBetter?: true;
  /** It says nothing of a single game. */
  overGames?: true;
}

function asCounted<Name extends Count>(
  name: Name,
): { roles: (typeof COUNTS)[Name]['roles']; value: (sums: Sums) => Sums[Name] } {
  return { roles: COUNTS[name].roles, value: (sums) => sums[name] };
}

export function assistsOf(counts: Pick<Counts, 'firstAssists' | 'secondAssists'>): number {
  return counts.firstAssists + counts.secondAssists;
}

const pointsOf = (sums: Sums): number => sums.goals + assistsOf(sums);
const shotsAgainstOf = ({ saves, goalsAgainst }: Sums): number | null =>
  saves === null || goalsAgainst === null ? null : saves + goalsAgainst;

/** What is shown, in the order of the columns. Scripts rely on the names and the order: add at the end. */
export const STATISTICS = {
  games: { roles: BOTH, value: (sums) => sums.games, overGames: true },
  minutes: { roles: GOALIE, value: (sums) => ratio(sums.seconds, 60), shown: 'tenths' },
  shotsAgainst: { roles: GOALIE, value: shotsAgainstOf },
  saves: asCounted('saves'),
  goalsAgainst: { ...asCounted('goalsAgainst'), fewerIsBetter: true },
  savePercentage: { roles: GOALIE, value: (sums) => ratio(sums.saves, shotsAgainstOf(sums)), shown: 'percent' },
  goalsAgainstAverage: {
    roles: GOALIE,
    value: (sums) => ratio(sums.goalsAgainst, sums.fullGames),
    shown: 'hundredths',
    fewerIsBetter: true,
    overGames: true,
  },
  shutouts: asCounted('shutouts'),
  goals: asCounted('goals'),
  assists: { roles: BOTH, value: assistsOf },
  points: { roles: SKATER, value: pointsOf },
  pointsPerGame: {
    roles: SKATER,
    value: (sums) => ratio(pointsOf(sums) - sums.typedGoals - sums.typedAssists, sums.games - sums.typedGames),
    shown: 'hundredths',
    overGames: true,
  },
  shots: asCounted('shots'),
  shootingPercentage: {
    roles: SKATER,
    value: (sums) => ratio(sums.goals - sums.typedGoals, sums.shots),
    shown: 'percent',
  },
  gameWinningGoals: asCounted('gameWinningGoals'),
  hatTricks: { roles: SKATER, value: (sums) => sums.hatTricks, overGames: true },
  blocks: asCounted('blocks'),
  faceOffsWon: asCounted('faceOffsWon'),
  faceOffsLost: { ...asCounted('faceOffsLost'), fewerIsBetter: true },
  hardestShot: {
    roles: SKATER,
    value: ({ hardestShot }) => (hardestShot === null ? null : kmh(hardestShot)),
    shown: 'tenths',
  },
  gameScore: {
    roles: BOTH,
    value: (sums, role) => (role === 'goalie' && sums.saves === null ? null : gameScore(role, sums)),
    shown: 'hundredths',
  },
  expectedGoals: { ...asCounted('expectedGoals'), shown: 'hundredths' },
  goalsSavedAboveExpected: { ...asCounted('goalsSavedAboveExpected'), shown: 'hundredths' },
} as const satisfies Record<string, Description>;
export type Statistic = keyof typeof STATISTICS;

export type StatisticOf<Of extends Role> = {
  [Name in Statistic]: Of extends (typeof STATISTICS)[Name]['roles'][number] ? Name : never;
}[Statistic];

export type StatisticsOf<Of extends Role> = {
  -readonly [Name in StatisticOf<Of>]: ReturnType<(typeof STATISTICS)[Name]['value']>;
};

export const COUNT_NAMES = Object.keys(COUNTS) as Count[];

export function countingOf(name: Count): Counting {
  return COUNTS[name];
}

export function descriptionOf(name: string): Description | undefined {
  return Object.hasOwn(STATISTICS, name) ? STATISTICS[name as Statistic] : undefined;
}

export function statisticsOf<Of extends Role>(role: Of): StatisticOf<Of>[] {
  return Object.keys(STATISTICS).filter((name) => descriptionOf(name)?.roles.includes(role)) as StatisticOf<Of>[];
}

/** The sum of the terms that are known. */
export function gameScore(role: Role, counts: Partial<Counts>): number {
  return (
    COUNT_NAMES.reduce((sum, name) => sum + (countingOf(name).weight?.[role] ?? 0) * (counts[name] ?? 0), 0) / 1000
  );
}
