import type { Ratings } from '../match/setup.ts';
import { seededRandom, seedFrom } from '../random.ts';
import type { Line } from '../stats/line.ts';
import { ratio } from '../stats/measures.ts';
import { assistsOf } from '../stats/statistics.ts';
import { overall } from '../teams/squad.ts';
import type { PlayerFields } from '../teams/team.ts';
import type { Condition } from './career.ts';
import { FULL_ENERGY } from './fatigue.ts';
import { ratingNear, withinRatings } from './players.ts';

/** Rating points from a whole match on the table, while a player is far from his potential. */
const MATCH_GROWTH = 1.8;
/** Extra points: in shot for a goal, in control for an assist, in reflexes for a save. */
const DEED_GROWTH = { goal: 0.4, assist: 0.4, save: 0.05 };
/** So that a rout of a weak side is no short cut. */
const MOST_DEED_GROWTH = 1.2;
/** Growth slows over the last this many points below a player's potential. */
const SLOWING_POINTS = 12;

const RIVALS_ROOM = 8;
const FOUNDERS_POTENTIAL = 74;
const FOUNDERS_POTENTIAL_SPREAD = 9;

/** What one player did in one match. `share` is his part of it on the table, from 0 to 1. */
interface Outing {
  share: number;
  goals: number;
  assists: number;
  saves: number;
}

/** A player has two lines where he played both in goal and out. */
export function outingOf(lines: readonly Line[], playerId: number, matchSeconds: number): Outing {
  const own = lines.filter((line) => line.playerId === playerId);
  const total = (count: (line: Line) => number | null): number =>
    own.reduce((sum, line) => sum + (count(line) ?? 0), 0);
  return {
    share:
      ratio(
        total((line) => line.seconds),
        matchSeconds,
      ) ?? 0,
    goals: total((line) => line.goals),
    assists: total(assistsOf),
    saves: total((line) => line.saves),
  };
}

export function founderPotential(seed: number, place: number): number {
  return ratingNear(seededRandom(seedFrom('potential', seed, place)), FOUNDERS_POTENTIAL, FOUNDERS_POTENTIAL_SPREAD);
}

/** How a rival's player begins: rested, and with less room to grow than a founder. */
export function rivalsCondition(player: PlayerFields): Condition {
  return { energy: FULL_ENERGY, potential: withinRatings(Math.round(overall(player)) + RIVALS_ROOM), growth: 0 };
}

/** The overall rating nears the potential and never passes it. */
export function grownRatings(player: PlayerFields, potential: number, outing: Outing): Ratings {
  const { ratings, position } = player;
  const pace = Math.min(1, Math.max(0, potential - overall(player)) / SLOWING_POINTS);
  const grown = (rating: number, deeds: number): number =>
    withinRatings(rating + pace * (MATCH_GROWTH * outing.share + Math.min(MOST_DEED_GROWTH, deeds)));
  if (position === 'G') return { ...ratings, reflexes: grown(ratings.reflexes, DEED_GROWTH.save * outing.saves) };
  return {
    ...ratings,
    speed: grown(ratings.speed, 0),
    shot: grown(ratings.shot, DEED_GROWTH.goal * outing.goals),
    control: grown(ratings.control, DEED_GROWTH.assist * outing.assists),
  };
}
