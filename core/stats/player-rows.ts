import type { Position, Team } from '../teams/team.ts';
import { assistsOf, type Counts, gameScore, HAT_TRICK_GOALS, kmh, type Line, ratio, shotsAgainstOf } from './line.ts';

/** Team and number are those of the player's last game among the ones counted. */
export interface PlayerRow {
  playerId: number;
  name: string;
  team: Team;
  number: number | null;
  position: Position;
  games: number;
  goals: number;
  assists: number;
  points: number;
}

/** Shares run from 0 to 1. Null is unknown. */
export interface SkaterRow extends PlayerRow {
  pointsPerGame: number | null;
  shots: number | null;
  shootingPercentage: number | null;
  gameWinningGoals: number | null;
  hatTricks: number;
  blocks: number | null;
  faceOffsWon: number | null;
  faceOffsLost: number | null;
  /** In km/h. */
  hardestShot: number | null;
  gameScore: number;
}

export interface GoalieRow extends PlayerRow {
  minutes: number | null;
  shotsAgainst: number | null;
  saves: number | null;
  goalsAgainst: number | null;
  savePercentage: number | null;
  goalsAgainstAverage: number | null;
  shutouts: number | null;
  gameScore: number | null;
  /** He played enough of his team's time to be ranked. */
  qualified: boolean;
}

export interface PlayerTables {
  skaters: SkaterRow[];
  goalies: GoalieRow[];
}

export type Identity = Pick<PlayerRow, 'playerId' | 'name' | 'team' | 'number' | 'position'>;

type Sums<Count extends keyof Counts> = Pick<Counts, 'goals' | 'firstAssists' | 'secondAssists' | Count> & {
  games: number;
};
export type GoalieSums = Sums<'seconds' | 'fullGames' | 'saves' | 'goalsAgainst' | 'shutouts'>;
export interface SkaterSums
  extends Sums<'gameWinningGoals' | 'shots' | 'blocks' | 'faceOffsWon' | 'faceOffsLost' | 'hardestShot'> {
  hatTricks: number;
  /** The part of the above that typed results gave. They name a player only when he scores, so averages omit them. */
  typedGames: number;
  typedGoals: number;
  typedAssists: number;
}

/** The share of his team's time that a goalie needs to be ranked. */
export const QUALIFYING_SHARE = 0.4;

function playerRow(identity: Identity, sums: Sums<never>): PlayerRow {
  const assists = assistsOf(sums);
  return { ...identity, games: sums.games, goals: sums.goals, assists, points: sums.goals + assists };
}

export function skaterRow(identity: Identity, sums: SkaterSums): SkaterRow {
  const row = playerRow(identity, sums);
  return {
    ...row,
    pointsPerGame: ratio(row.points - sums.typedGoals - sums.typedAssists, sums.games - sums.typedGames),
    shots: sums.shots,
    shootingPercentage: ratio(sums.goals - sums.typedGoals, sums.shots),
    gameWinningGoals: sums.gameWinningGoals,
    hatTricks: sums.hatTricks,
    blocks: sums.blocks,
    faceOffsWon: sums.faceOffsWon,
    faceOffsLost: sums.faceOffsLost,
    hardestShot: sums.hardestShot === null ? null : kmh(sums.hardestShot),
    gameScore: gameScore('skater', sums),
  };
}

export function goalieRow(identity: Identity, sums: GoalieSums, qualified: boolean): GoalieRow {
  return {
    ...playerRow(identity, sums),
    minutes: ratio(sums.seconds, 60),
    shotsAgainst: shotsAgainstOf(sums),
    saves: sums.saves,
    goalsAgainst: sums.goalsAgainst,
    savePercentage: ratio(sums.saves, shotsAgainstOf(sums)),
    goalsAgainstAverage: ratio(sums.goalsAgainst, sums.fullGames),
    shutouts: sums.shutouts,
    gameScore: sums.saves === null ? null : gameScore('goalie', sums),
    qualified,
  };
}

/** One game's line as a row of the skaters' table. */
export function skaterGame(line: Line, team: Team): SkaterRow {
  const typedGames = line.shots === null ? 1 : 0;
  return skaterRow(identityIn(line, team), {
    ...line,
    games: 1,
    hatTricks: line.goals >= HAT_TRICK_GOALS ? 1 : 0,
    typedGames,
    typedGoals: typedGames * line.goals,
    typedAssists: typedGames * assistsOf(line),
  });
}

export function goalieGame(line: Line, team: Team): GoalieRow {
  return goalieRow(identityIn(line, team), { ...line, games: 1 }, false);
}

function identityIn({ playerId, name, number, position }: Line, team: Team): Identity {
  return { playerId, name, number, position, team };
}
