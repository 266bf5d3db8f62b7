import { byScoring, SCORER_SORTINGS } from './leaders.ts';
import type { GoalieRow, PlayerTables, SkaterRow } from './player-rows.ts';
import { most, ranked, type Sorting, thenBy } from './ranking.ts';

export type StarRow = SkaterRow | GoalieRow;

export const AWARDS = ['mostValuable', 'topScorer', 'bestGoalie', 'bestDefender'] as const;
export type Award = (typeof AWARDS)[number];

export interface Awards {
  /** The goalie, two defenders and three forwards, in that order; fewer where too few have played. */
  allStars: StarRow[];
  /** Players with equal figures share an award. */
  winners: Record<Award, StarRow[]>;
}

const ALL_STAR_DEFENDERS = 2;
const ALL_STAR_FORWARDS = 3;

const byGameScore = thenBy<StarRow>(
  most((row) => row.gameScore),
  byScoring,
);

/** Few goalies on a table stop enough for a positive game score, so that would favour whoever played least. */
const bySavePercentage = thenBy<StarRow>(
  most((row) => (isGoalie(row) ? row.savePercentage : null)),
  byGameScore,
);

export function isGoalie(row: StarRow): row is GoalieRow {
  return 'qualified' in row;
}

export function awardsOf({ skaters, goalies }: PlayerTables): Awards {
  const rankedGoalies = goalies.filter((row) => row.qualified);
  const defenders = skaters.filter((row) => row.position === 'D');
  const forwards = skaters.filter((row) => row.position !== 'D');
  const scorers = [...skaters, ...goalies].filter((row) => row.points > 0);
  const best = (rows: StarRow[], count: number): StarRow[] => inOrder(rows, byGameScore).slice(0, count);
  const first = (rows: StarRow[], merit = byGameScore): StarRow[] =>
    inOrder(rows, merit).filter(({ rank }) => rank === 1);
  return {
    allStars: [...best(rankedGoalies, 1), ...best(defenders, ALL_STAR_DEFENDERS), ...best(forwards, ALL_STAR_FORWARDS)],
    winners: {
      mostValuable: first([...skaters, ...rankedGoalies]),
      topScorer: first(scorers, byScoring),
      bestGoalie: first(rankedGoalies, bySavePercentage),
      bestDefender: first(defenders),
    },
  };
}

function inOrder(rows: StarRow[], merit: Sorting<StarRow>): ReturnType<typeof ranked<StarRow>> {
  return ranked<StarRow>(rows, { byColumn: { merit }, usual: 'merit', last: SCORER_SORTINGS.last });
}
