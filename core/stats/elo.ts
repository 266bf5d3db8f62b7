import { type BySide, bySide, SIDES } from '../match/sides.ts';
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

export type RatableMatch = Pick<MatchRow, 'id' | 'people' | 'score' | 'source' | 'playedAt'> &
  Partial<Pick<MatchRow, 'partners'>>;

export interface RatedGame {
  match: RatableMatch;
  /** By `personKey`. */
  people: BySide<string>;
  before: BySide<number>;
  gain: BySide<number>;
}

/** From counted matches, the oldest first. Only games between two people are rated. */
export function* ratedGames(matches: readonly RatableMatch[]): Generator<RatedGame, undefined> {
  const ratings = new Map<string, number>();
  for (const match of matches) {
    const { people: names, partners, score, source } = match;
    if (names.home === null || names.away === null || source === 'forfeit') continue;
    if (partners?.home || partners?.away) continue;
    const people = { home: personKey(names.home), away: personKey(names.away) };
    if (people.home === people.away) continue;
    const before = bySide((side) => ratings.get(people[side]) ?? FIRST_RATING);
    const expected = 1 / (1 + 10 ** ((before.away - before.home) / TENFOLD_LEAD));
    const earned = (Math.sign(score.home - score.away) + 1) / 2;
    const gain = { home: K * (earned - expected), away: K * (expected - earned) };
    for (const side of SIDES) ratings.set(people[side], before[side] + gain[side]);
    yield { match, people, before, gain };
  }
}

/** Each person's ratings by `personKey`, the oldest first. */
export function eloRatings(matches: readonly RatableMatch[]): Map<string, RatingStep[]> {
  const ratings = new Map<string, RatingStep[]>();
  for (const { match, people, before, gain } of ratedGames(matches)) {
    for (const side of SIDES) {
      const steps = ratings.get(people[side]) ?? [];
      steps.push({ playedAt: match.playedAt, rating: before[side] + gain[side] });
      ratings.set(people[side], steps);
    }
  }
  return ratings;
}
