import { opponentOf, SIDES } from '../match/sides.ts';
import type { RatedGame } from '../stats/elo.ts';
import type { Translate } from '../text/translate.ts';
import { signed } from '../tournament/explanation.ts';
import { winnerOf } from '../tournament/result.ts';
import { type Entrant, type Fixture, isPlayed } from '../tournament/tournament.ts';

/** What scores alone can tell of a person in one tournament. Forfeits tell nothing. */
export interface PersonFigures {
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
} satisfies Record<string, (figures: PersonFigures, mostGames: number) => number | null>;

export type PersonAward = keyof typeof MERITS;

export interface PeopleStars {
  /** Those who have played, by goals. */
  people: PersonFigures[];
  /** Equal figures share an award. One that nobody has earned is left out. */
  awards: { award: PersonAward; winners: PersonFigures[] }[];
}

/** `rated` has the tournament's games by match id. */
export function peopleStarsOf(fixtures: readonly Fixture[], rated: ReadonlyMap<number, RatedGame>): PeopleStars {
  const games = fixtures
    .filter(isPlayed)
    .filter(({ result }) => result.source !== 'forfeit')
    .sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0));
  const outings = games.flatMap((game) => SIDES.map((side) => ({ game, side })));
  const people = [...Map.groupBy(outings, ({ game, side }) => game[side])].map(([entrant, own]) => {
    const figures: PersonFigures = {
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
      figures.wins += Number(won);
      figures.goalsFor += goalsFor;
      figures.goalsAgainst += goalsAgainst;
      figures.run = Math.max(figures.run, run);
      figures.eloGain += rating?.gain[side] ?? 0;
      if (won && gap > (figures.upset?.gap ?? 0))
        figures.upset = { gap, opponent: game[opponentOf(side)], goalsFor, goalsAgainst };
    }
    return { ...figures, eloGain: Math.round(figures.eloGain) || 0 };
  });
  people.sort((a, b) => b.goalsFor - a.goalsFor || a.entrant.seed - b.entrant.seed);
  const mostGames = Math.max(0, ...people.map(({ games }) => games));
  const awards = (Object.keys(MERITS) as PersonAward[]).map((award) => {
    const merits = people.map((figures) => MERITS[award](figures, mostGames));
    const best = Math.max(...merits.filter((merit) => merit !== null));
    return { award, winners: people.filter((_, index) => merits[index] === best) };
  });
  return { people, awards: awards.filter(({ winners }) => winners.length > 0) };
}

/** The figure that earned an award, and a line about it. */
export function awardWords(t: Translate, award: PersonAward, figures: PersonFigures): { figure: string; line: string } {
  const { games, goalsFor, goalsAgainst, run, upset, eloGain } = figures;
  const values = {
    count: games,
    opponent: upset?.opponent.team.name,
    score: `${upset?.goalsFor}–${upset?.goalsAgainst}`,
  };
  const figure = {
    mostGoals: String(goalsFor),
    bestDefence: (goalsAgainst / games).toFixed(2),
    longestRun: String(run),
    biggestUpset: String(upset?.gap),
    eloGained: signed(eloGain),
  }[award];
  return { figure, line: t(`club.stars.line.${award}`, values) };
}
