import { BEST_RATING, type Ratings, WEAKEST_RATING } from '../match/setup.ts';
import { pick, type Random } from '../random.ts';
import { overall } from '../teams/squad.ts';
import type { PlayerFields, Position } from '../teams/team.ts';

export const SKILLS = ['speed', 'shot', 'control'] as const;

/** How far one of a skater's ratings may lie from his overall, in points. */
const SKILL_SPREAD = 7;

const GOALIE_NUMBERS = [1, 20, 29, 30, 31, 33, 35];
const SKATER_NUMBERS = Array.from({ length: 97 }, (_, index) => index + 2).filter(
  (number) => !GOALIE_NUMBERS.includes(number),
);

export function withinRatings(rating: number): number {
  return Math.min(BEST_RATING, Math.max(WEAKEST_RATING, rating));
}

/** A whole number within `spread` of `middle`, and within the ratings that the game gives. */
export function ratingNear(random: Random, middle: number, spread: number): number {
  return withinRatings(Math.round(middle + (2 * random() - 1) * spread));
}

export function madeUpPlayer(
  random: Random,
  name: string,
  position: Position,
  level: number,
  teamMates: readonly PlayerFields[],
): PlayerFields {
  const numbers = position === 'G' ? GOALIE_NUMBERS : SKATER_NUMBERS;
  const free = numbers.filter((number) => teamMates.every((mate) => mate.number !== number));
  const ratings: Ratings = {
    speed: WEAKEST_RATING,
    shot: WEAKEST_RATING,
    control: WEAKEST_RATING,
    reflexes: WEAKEST_RATING,
  };
  if (position === 'G') ratings.reflexes = level;
  else for (const skill of SKILLS) ratings[skill] = ratingNear(random, level, SKILL_SPREAD);
  return { name, number: pick(random, free), position, ratings };
}

/** The mean overall rating. */
export function strengthOf(players: readonly PlayerFields[]): number {
  return players.reduce((sum, player) => sum + overall(player), 0) / players.length;
}
