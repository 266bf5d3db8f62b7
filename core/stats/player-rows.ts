import type { Position, Team } from '../teams/team.ts';
import type { Line } from './line.ts';
import { HAT_TRICK_GOALS } from './measures.ts';
import { SAME_NUMBER } from './ranking.ts';
import { assistsOf, type Role, STATISTICS, type StatisticsOf, type Sums, statisticsOf } from './statistics.ts';

/** Team and number are those of the player's last game among the ones counted. */
export interface Identity {
  playerId: number;
  name: string;
  team: Team;
  number: number | null;
  position: Position;
}

export type PlayerRow = Identity & Pick<StatisticsOf<'skater'>, 'games' | 'goals' | 'assists' | 'points'>;
export type SkaterRow = PlayerRow & StatisticsOf<'skater'>;
export interface GoalieRow extends PlayerRow, StatisticsOf<'goalie'> {
  /** He played enough of his team's time to be ranked. */
  qualified: boolean;
}

export interface PlayerTables {
  skaters: SkaterRow[];
  goalies: GoalieRow[];
}

/** The share of his team's time that a goalie needs to be ranked. */
const QUALIFYING_SHARE = 0.4;

export interface TimeInGoal {
  playerId: number;
  teamId: number;
  seconds: number;
}

/** Somebody is always in goal, so a team's time is the sum of its goalies'. */
export function qualifiedGoalies(times: readonly TimeInGoal[]): Set<number> {
  const qualified = [...Map.groupBy(times, ({ teamId }) => teamId).values()].flatMap((goalies) => {
    const teamSeconds = goalies.reduce((sum, { seconds }) => sum + seconds, 0);
    return goalies.filter(({ seconds }) => seconds / teamSeconds >= QUALIFYING_SHARE - SAME_NUMBER);
  });
  return new Set(qualified.map(({ playerId }) => playerId));
}

function calculator<Of extends Role>(role: Of): (sums: Sums) => StatisticsOf<Of> {
  const names = statisticsOf(role);
  return (sums) =>
    Object.fromEntries(names.map((name) => [name, STATISTICS[name].value(sums, role)])) as StatisticsOf<Of>;
}

const asSkater = calculator('skater');
const asGoalie = calculator('goalie');

export function skaterRow(identity: Identity, sums: Sums): SkaterRow {
  return { ...identity, ...asSkater(sums) };
}

/** His points are in no column of the goalies' table, but count among the scoring leaders. */
export function goalieRow(identity: Identity, sums: Sums, qualified: boolean): GoalieRow {
  return { ...identity, ...asGoalie(sums), points: STATISTICS.points.value(sums), qualified };
}

/** One game's line as a row of the skaters' table. */
export function skaterGame(line: Line, team: Team): SkaterRow {
  return skaterRow(identityIn(line, team), sumsOfOne(line));
}

export function goalieGame(line: Line, team: Team): GoalieRow {
  return goalieRow(identityIn(line, team), sumsOfOne(line), false);
}

function sumsOfOne(line: Line): Sums {
  const typedGames = line.shots === null ? 1 : 0;
  return {
    ...line,
    games: 1,
    hatTricks: line.goals >= HAT_TRICK_GOALS ? 1 : 0,
    typedGames,
    typedGoals: typedGames * line.goals,
    typedAssists: typedGames * assistsOf(line),
  };
}

function identityIn({ playerId, name, number, position }: Line, team: Team): Identity {
  return { playerId, name, number, position, team };
}
