import { opponentOf, type Side } from '../match/sides.ts';
import { outcomeFor } from './result.ts';
import type { Outcome, Rules } from './rules.ts';
import type { Entrant, Played } from './tournament.ts';

/** A team's line in a table. `wins` and `losses` are those in regulation. */
export interface Tally {
  entrant: Entrant;
  played: number;
  wins: number;
  overtimeWins: number;
  draws: number;
  overtimeLosses: number;
  losses: number;
  goalsFor: number;
  goalsAgainst: number;
  goalDifference: number;
  points: number;
}

const COLUMNS = {
  win: 'wins',
  overtimeWin: 'overtimeWins',
  draw: 'draws',
  overtimeLoss: 'overtimeLosses',
  loss: 'losses',
} as const satisfies Record<Outcome, keyof Tally>;

/** A game as one of its teams saw it. */
export interface Showing {
  opponent: Entrant;
  outcome: Outcome;
  goalsFor: number;
  goalsAgainst: number;
}

export type Showings = ReadonlyMap<Entrant, readonly Showing[]>;

export function showingsIn(games: readonly Played[]): Showings {
  const showings = new Map<Entrant, Showing[]>();
  const note = (game: Played, side: Side): void => {
    const other = opponentOf(side);
    const { score } = game.result;
    const list = showings.get(game[side]) ?? [];
    list.push({
      opponent: game[other],
      outcome: outcomeFor(game.result, side),
      goalsFor: score[side],
      goalsAgainst: score[other],
    });
    showings.set(game[side], list);
  };
  for (const game of games) {
    note(game, 'home');
    note(game, 'away');
  }
  return showings;
}

/** Counts all of a team's games, or those against `opponents`. */
export function tallyOf(rules: Rules, showings: Showings, entrant: Entrant, opponents?: readonly Entrant[]): Tally {
  const tally: Tally = {
    entrant,
    played: 0,
    wins: 0,
    overtimeWins: 0,
    draws: 0,
    overtimeLosses: 0,
    losses: 0,
    goalsFor: 0,
    goalsAgainst: 0,
    goalDifference: 0,
    points: 0,
  };
  for (const { opponent, outcome, goalsFor, goalsAgainst } of showings.get(entrant) ?? []) {
    if (opponents && !opponents.includes(opponent)) continue;
    tally.played += 1;
    tally[COLUMNS[outcome]] += 1;
    tally.goalsFor += goalsFor;
    tally.goalsAgainst += goalsAgainst;
    tally.goalDifference += goalsFor - goalsAgainst;
    tally.points += rules.points[outcome];
  }
  return tally;
}
