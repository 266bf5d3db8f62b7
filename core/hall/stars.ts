import { opponentOf, SIDES } from '../match/sides.ts';
import type { RatedGame } from '../stats/elo.ts';
import type { Translate } from '../text/translate.ts';
import { signed } from '../tournament/explanation.ts';
import { winnerOf } from '../tournament/result.ts';
import { type Entrant, type Fixture, isPlayed } from '../tournament/tournament.ts';

/** What scores alone can tell of a person in one tournament. Forfeits tell nothing. */
export interface PersonNumbers {
  entrant: Entrant;
  games: number;
  wins: number;
  goalsFor: number;
  goalsAgainst: number;
  /** The most wins in a row. */
  run: number;
  /** The win over the opponent whose Elo was furthest above theirs before the game. */
  upset: { gap: number; opponent: Entrant; goalsFor: number; goalsAgainst: number } | null;
  eloGain: number;
}

/** Higher is better; null cannot win. `mostGames` is what the busiest person has played. */
const MERITS = {
  mostGoals: ({ goalsFor }) => goalsFor || null,
  bestDefence: ({ games, goalsAgainst }, mostGames) => (games * 2 >= mostGames ? -goalsAgainst / games : null),
  longestRun: ({ run }) => (run > 1 ? run : null),
  biggestUpset: ({ upset }) => upset?.gap ?? null,
  eloGained: ({ eloGain }) => (eloGain > 0 ? eloGain : null),
} satisfies Record<string, (numbers: PersonNumbers, mostGames: number) => number | null>;

export type PersonAward = keyof typeof MERITS;

export interface PeopleStars {
  /** Those who have played, by goals. */
  people: PersonNumbers[];
  /** Equal figures share an award. One that nobody has earned is left out. */
  awards: { award: PersonAward; winners: PersonNumbers[] }[];
}

/** `rated` has the tournament's games by match id. */
export function peopleStarsOf(fixtures: readonly Fixture[], rated: ReadonlyMap<number, RatedGame>): PeopleStars {
  const games = fixtures
    .filter(isPlayed)
    .filter(({ result }) => result.source !== 'forfeit')
    .sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0));
  const outings = games.flatMap((game) => SIDES.map((side) => ({ game, side })));
  const people = [...Map.groupBy(outings, ({ game, side }) => game[side])].map(([entrant, own]) => {
    const numbers: PersonNumbers = {
      entrant,
      games: own.length,
      wins: 0,
      goalsFor: 0,
      goalsAgainst: 0,
      run: 0,
      upset: null,
      eloGain: 0,
    };
    let run = 0;
    for (const { game, side } of own) {
      const { score, matchId } = game.result;
      const [goalsFor, goalsAgainst] = [score[side], score[opponentOf(side)]];
      const won = winnerOf(score) === side;
      const rating = rated.get(matchId ?? 0);
      const gap = rating ? Math.round(rating.before[opponentOf(side)] - rating.before[side]) : 0;
      run = won ? run + 1 : 0;
      numbers.wins += Number(won);
      numbers.goalsFor += goalsFor;
      numbers.goalsAgainst += goalsAgainst;
      numbers.run = Math.max(numbers.run, run);
      numbers.eloGain += rating?.gain[side] ?? 0;
      if (won && gap > (numbers.upset?.gap ?? 0))
        numbers.upset = { gap, opponent: game[opponentOf(side)], goalsFor, goalsAgainst };
    }
    return { ...numbers, eloGain: Math.round(numbers.eloGain) || 0 };
  });
  people.sort((a, b) => b.goalsFor - a.goalsFor || a.entrant.seed - b.entrant.seed);
  const mostGames = Math.max(0, ...people.map(({ games }) => games));
  const awards = (Object.keys(MERITS) as PersonAward[]).map((award) => {
    const merits = people.map((numbers) => MERITS[award](numbers, mostGames));
    const best = Math.max(...merits.filter((merit) => merit !== null));
    return { award, winners: people.filter((_, index) => merits[index] === best) };
  });
  return { people, awards: awards.filter(({ winners }) => winners.length > 0) };
}

/** The number that earned an award, and a line about it. */
export function awardWords(t: Translate, award: PersonAward, numbers: PersonNumbers): { amount: string; line: string } {
  const { games, goalsFor, goalsAgainst, run, upset, eloGain } = numbers;
  const values = {
    count: games,
    opponent: upset?.opponent.team.name,
    score: `${upset?.goalsFor}–${upset?.goalsAgainst}`,
  };
  const amount = {
    mostGoals: String(goalsFor),
    bestDefence: (goalsAgainst / games).toFixed(2),
    longestRun: String(run),
    biggestUpset: String(upset?.gap),
    eloGained: signed(eloGain),
  }[award];
  return { amount, line: t(`club.stars.line.${award}`, values) };
}
