import { type MatchRow, personKey } from './match-row.ts';

export const FIRST_RATING = 1500;
/** The most that one game moves a rating by. */
const K = 24;
/** A lead of this many points makes a win ten times as likely as a loss. */
const TENFOLD_LEAD = 400;

export interface RatingStep {
  playedAt: string;
  /** After that game. */
  rating: number;
}

/** Each person's ratings by `personKey`, from counted matches, the oldest first. Only games between people are rated. */
export function eloRatings(
  matches: readonly Pick<MatchRow, 'people' | 'score' | 'source' | 'playedAt'>[],
): Map<string, RatingStep[]> {
  const ratings = new Map<string, RatingStep[]>();
  const ratingOf = (person: string): number => ratings.get(person)?.at(-1)?.rating ?? FIRST_RATING;
  const move = (person: string, gain: number, playedAt: string): void => {
    const steps = ratings.get(person) ?? [];
    steps.push({ playedAt, rating: ratingOf(person) + gain });
    ratings.set(person, steps);
  };
  for (const { people, score, source, playedAt } of matches) {
    if (people.home === null || people.away === null || source === 'forfeit') continue;
    const [home, away] = [personKey(people.home), personKey(people.away)];
    if (home === away) continue;
    const expected = 1 / (1 + 10 ** ((ratingOf(away) - ratingOf(home)) / TENFOLD_LEAD));
    const earned = (Math.sign(score.home - score.away) + 1) / 2;
    move(home, K * (earned - expected), playedAt);
    move(away, K * (expected - earned), playedAt);
  }
  return ratings;
}
