import type { Outcome, Rules } from './rules.ts';
import type { Entrant, Fixture } from './tournament.ts';

/** A team's line in a table. `wins` and `losses` are those in regulation. */
export interface Tally {
  entrant: Entrant;
  played: number;
  wins: number;
  overtimeWins: number;
  draws: number;
  overtimeLosses: number;
  losses: number;
  /** In a Swiss. Each earns a win's points, and is no game. */
  byes: number;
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
export interface OwnGame {
  opponent: Entrant;
  outcome: Outcome;
  goalsFor: number;
  goalsAgainst: number;
}

/** What a table is ranked by, besides its games. */
export interface GroupTerms {
  /** Whether it competes for a place. The others stand at the foot, and are in no tie. */
  isRanked(entrant: Entrant): boolean;
  seedOf(entrant: Entrant): number;
  /** The organiser's order, as seeds in the entry list. */
  order: readonly number[];
  isSwiss: boolean;
  /** An entrant for each bye. */
  byes: readonly Entrant[];
}

export interface GroupRecord extends GroupTerms {
  rules: Rules;
  games: ReadonlyMap<Entrant, readonly OwnGame[]>;
  open: readonly Fixture[];
  /** Each line over all games, kept once it has been counted. */
  totals: Map<Entrant, Tally>;
}

/** Counts all of a team's games, or those against `opponents`. */
export function tallyOf(record: GroupRecord, entrant: Entrant, opponents?: ReadonlySet<Entrant>): Tally {
  const known = !opponents && record.totals.get(entrant);
  if (known) return known;
  const { points } = record.rules;
  const byes = opponents ? 0 : record.byes.filter((resting) => resting === entrant).length;
  const tally: Tally = {
    entrant,
    played: 0,
    wins: 0,
    overtimeWins: 0,
    draws: 0,
    overtimeLosses: 0,
    losses: 0,
    byes,
    goalsFor: 0,
    goalsAgainst: 0,
    goalDifference: 0,
    points: byes * points.win,
  };
  for (const { opponent, outcome, goalsFor, goalsAgainst } of record.games.get(entrant) ?? []) {
    if (opponents && !opponents.has(opponent)) continue;
    tally.played += 1;
    tally[COLUMNS[outcome]] += 1;
    tally.goalsFor += goalsFor;
    tally.goalsAgainst += goalsAgainst;
    tally.goalDifference += goalsFor - goalsAgainst;
    tally.points += points[outcome];
  }
  if (!opponents) record.totals.set(entrant, tally);
  return tally;
}
