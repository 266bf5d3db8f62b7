import { opponentOf, SIDES, type Side } from '../match/sides.ts';
import type { Team } from '../teams/team.ts';
import { outcomeFor } from '../tournament/result.ts';
import { type MatchRow, peopleOfSide, personKey } from './match-row.ts';
import { ratio } from './measures.ts';

/** A match as one side saw it. */
export interface Outing {
  match: MatchRow;
  side: Side;
}

/** Wins and losses of a team or a person. `wins` and `losses` are those in regulation. */
export interface WinLoss {
  games: number;
  wins: number;
  overtimeWins: number;
  draws: number;
  overtimeLosses: number;
  losses: number;
  goalsFor: number;
  goalsAgainst: number;
  goalDifference: number;
  winShare: number | null;
}

export type TeamRecord = WinLoss & { team: Team };
/** A null person is the computer. */
export type PersonRecord = WinLoss & { person: string | null };

export function outingsIn(matches: readonly MatchRow[]): Outing[] {
  return matches.flatMap((match) => SIDES.map((side) => ({ match, side })));
}

export function winLossOf(outings: readonly Outing[]): WinLoss {
  const outcomes = { win: 0, overtimeWin: 0, draw: 0, overtimeLoss: 0, loss: 0 };
  let goalsFor = 0;
  let goalsAgainst = 0;
  for (const { match, side } of outings) {
    outcomes[outcomeFor(match, side)] += 1;
    goalsFor += match.score[side];
    goalsAgainst += match.score[opponentOf(side)];
  }
  return {
    games: outings.length,
    wins: outcomes.win,
    overtimeWins: outcomes.overtimeWin,
    draws: outcomes.draw,
    overtimeLosses: outcomes.overtimeLoss,
    losses: outcomes.loss,
    goalsFor,
    goalsAgainst,
    goalDifference: goalsFor - goalsAgainst,
    winShare: ratio(outcomes.win + outcomes.overtimeWin, outings.length),
  };
}

/** One record for each key, headed by what the last of its outings says. */
export function recordsBy<Each extends Outing, Heading>(
  outings: readonly Each[],
  keyOf: (outing: Each) => unknown,
  headingOf: (outing: Each) => Heading,
): (WinLoss & Heading)[] {
  return [...Map.groupBy(outings, keyOf).values()].map((group) => ({
    ...winLossOf(group),
    ...headingOf(group.at(-1) as Each),
  }));
}

type Whose = 'own' | 'opponent';

function sideOf({ side }: Outing, whose: Whose): Side {
  return whose === 'own' ? side : opponentOf(side);
}

export function recordsByTeam(outings: readonly Outing[], whose: Whose): TeamRecord[] {
  const teamOf = (outing: Outing): Team => outing.match.teams[sideOf(outing, whose)];
  return recordsBy(
    outings,
    (outing) => teamOf(outing).id,
    (outing) => ({ team: teamOf(outing) }),
  );
}

/** An outing of one person, or with null of the computer. In doubles a side's outing is each of two people's. */
export type PersonOuting = Outing & { person: string | null };

export function recordsByPerson(outings: readonly PersonOuting[]): PersonRecord[] {
  return recordsBy(
    outings,
    ({ person }) => personKey(person ?? ''),
    ({ person }) => ({ person }),
  );
}

/** The outings of people. Somebody who played both sides neither won nor lost. */
export function peopleOutings(matches: readonly MatchRow[]): PersonOuting[] {
  return outingsIn(
    matches.filter(({ people }) => personKey(people.home ?? '') !== personKey(people.away ?? '')),
  ).flatMap(({ match, side }) => peopleOfSide(match, side).map((person) => ({ match, side, person })));
}

/** The same outings, each once under the name of everyone whom it was against. */
export function byOpponent(outings: readonly Outing[]): PersonOuting[] {
  return outings.flatMap(({ match, side }) => {
    const opponents = peopleOfSide(match, opponentOf(side));
    return (opponents.length > 0 ? opponents : [null]).map((person) => ({ match, side, person }));
  });
}
