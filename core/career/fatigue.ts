import type { Ratings } from '../match/setup.ts';

export const FULL_ENERGY = 100;
/** Energy that a whole match on the table costs. */
export const MATCH_COST = 25;
/** Energy that a whole match on the bench gives back: two resting skaters nearly make up for five who play. */
export const REST_GAIN = 60;
/** Rating points that a player with no energy left is without. */
const EXHAUSTED_LOSS = 40;
/** At this energy and below, the club is told to rest a player. */
export const TIRED_ENERGY = 50;

/** `share` is the part of the match spent on the table, from 0 to 1. */
export function energyAfter(energy: number, share: number): number {
  const left = energy - MATCH_COST * share + REST_GAIN * (1 - share);
  return Math.round(Math.min(FULL_ENERGY, Math.max(0, left)));
}

/** Rating points lost. It is a square, so a second match in a row costs little and a fourth a great deal. */
export function fatigueLoss(energy: number): number {
  return Math.round(EXHAUSTED_LOSS * (1 - energy / FULL_ENERGY) ** 2);
}

export function tiredRatings({ speed, shot, control, reflexes }: Ratings, energy: number): Ratings {
  const tired = (rating: number): number => Math.max(0, rating - fatigueLoss(energy));
  return { speed: tired(speed), shot: tired(shot), control: tired(control), reflexes: tired(reflexes) };
}
