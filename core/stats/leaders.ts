import { type Position, teamLabel } from '../teams/team.ts';
import { fold } from '../text/fold.ts';
import type { PlayerQuery } from './filter.ts';
import type { GoalieRow, PlayerRow, PlayerTables, SkaterRow } from './player-rows.ts';
import { alphabetical, fewest, most, type Ranked, ranked, type Sorting, type Sortings, thenBy } from './ranking.ts';
import { descriptionOf, type Statistic, statisticsOf } from './statistics.ts';

const byName = thenBy<PlayerRow>(
  alphabetical((row) => row.name),
  fewest((row) => row.playerId),
);

/** Scoring leaders rank by points, goals, then fewer games. */
export const byScoring = thenBy<PlayerRow>(
  most((row) => row.points),
  most((row) => row.goals),
  fewest((row) => row.games),
);

function sortingsOf<Name extends Statistic>(names: Name[]): Record<string, Sorting<Record<Name, number | null>>> {
  return Object.fromEntries(
    names.map((name) => [
      name,
      (descriptionOf(name)?.fewerIsBetter ? fewest : most)((row: Record<Name, number | null>) => row[name]),
    ]),
  );
}

const PLAYER_COLUMNS: Record<string, Sorting<PlayerRow>> = {
  name: byName,
  team: alphabetical((row) => teamLabel(row.team)),
  position: alphabetical((row) => row.position),
  number: { ...fewest((row) => row.number), isMerit: false },
  points: byScoring,
  ...sortingsOf(['games', 'goals', 'assists']),
};

export const SCORER_SORTINGS: Sortings<PlayerRow> = { byColumn: PLAYER_COLUMNS, usual: 'points', last: byName };

export const SKATER_SORTINGS: Sortings<SkaterRow> = {
  ...SCORER_SORTINGS,
  byColumn: { ...sortingsOf(statisticsOf('skater')), ...PLAYER_COLUMNS },
};

export const GOALIE_SORTINGS: Sortings<GoalieRow> = {
  byColumn: { ...sortingsOf(statisticsOf('goalie')), ...PLAYER_COLUMNS },
  usual: 'savePercentage',
  last: byName,
  mayRank: (row) => row.qualified,
};

/** The skaters' table, for the screen and for files alike. */
export function arrangeSkaters(rows: readonly SkaterRow[], query: PlayerQuery): Ranked<SkaterRow>[] {
  const playing = rows.filter((row) => !query.position || playsAs(row, query.position));
  return found(ranked(playing, SKATER_SORTINGS, query.order), query.search);
}

/** Whoever takes face-offs is a centre, whatever the roster calls him. */
function playsAs(row: SkaterRow, wanted: Position): boolean {
  if (wanted === 'F') return row.position !== 'D';
  return row.position === wanted || (wanted === 'C' && faceOffsOf(row) > 0);
}

function faceOffsOf({ faceOffsWon, faceOffsLost }: SkaterRow): number {
  return (faceOffsWon ?? 0) + (faceOffsLost ?? 0);
}

/** The goalies' table, for the screen and for files alike. */
export function arrangeGoalies(rows: readonly GoalieRow[], query: PlayerQuery): Ranked<GoalieRow>[] {
  return found(ranked(rows, GOALIE_SORTINGS, query.order), query.search);
}

/** Everyone with a point, goalies too. */
export function scoringLeaders({ skaters, goalies }: PlayerTables): Ranked<PlayerRow>[] {
  return ranked(
    [...skaters, ...goalies].filter((row) => row.points > 0),
    SCORER_SORTINGS,
  );
}

/** A search comes after the ranking, so a player that it finds keeps his rank. Its words may come in any order. */
function found<Row extends PlayerRow>(rows: Row[], search = ''): Row[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return rows.filter((row) => words.every((word) => fold(row.name).includes(word)));
}
