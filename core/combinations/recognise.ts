import { GOAL_LINE_X, type Point } from '../match/geometry.ts';
import { Bearing, trackOf } from '../match/physics/track.ts';
import { length } from '../match/plane.ts';
import type { Spell } from '../match/referee/spell.ts';
import type { Side } from '../match/sides.ts';
import { COMBINATIONS, type CombinationName, combinationOf } from './book.ts';
import { type Carry, type Corner, DEKE, FIRST_TIME, type Leg, leastCarryOf } from './combination.ts';
import { turnedFor } from './layout.ts';

/** A puck that leaves slower than this was not passed or shot, in units a second. */
const STROKE_SPEED = 600;
/** A shot that is aimed nearer the goal's middle than this is for neither corner, in units. */
const MIDDLE = 6;

/** How a spell on the puck differs from a leg. */
export type Fault =
  'wrongSkater' | 'noStroke' | 'notFirstTime' | 'tooSlow' | 'noCarry' | 'tooDeep' | 'tooHigh' | 'wrongLane';

/** Where two fit, the one that asks more has been played. */
const MOST_EXACTING_FIRST = COMBINATIONS.toSorted((a, b) => demandsOf(b) - demandsOf(a));

function demandsOf(name: CombinationName): number {
  const { legs, corner } = combinationOf(name);
  return 3 * legs.length + Number(legs.some((leg) => leg.carry)) + Number(corner !== 'either');
}

/** The combination that ends with the last of these spells, which is the shot. */
export function recognise(spells: readonly Spell[], side: Side): CombinationName | undefined {
  const shot = spells.at(-1);
  return MOST_EXACTING_FIRST.find((name) => {
    const { legs, corner } = combinationOf(name);
    const fits = (leg: Leg, index: number): boolean => {
      const spell = spells[spells.length - legs.length + index];
      return spell !== undefined && faultOf(leg, spell, side) === null;
    };
    return shot && legs.every(fits) && isForCorner(shot, corner);
  });
}

export function faultOf(leg: Leg, spell: Spell, side: Side): Fault | null {
  if (spell.figure.side !== side || spell.figure.slot !== leg.by) return 'wrongSkater';
  if (!spell.played || length(spell.vx, spell.vy) < STROKE_SPEED) return 'noStroke';
  if (leg.within === FIRST_TIME && !spell.firstTime) return 'notFirstTime';
  if (leg.within && spell.endedAt - spell.beganAt > leg.within) return 'tooSlow';
  if (leg.carry && !wasCarried(spell, leg, leg.carry)) return 'noCarry';
  const { x } = turnedFor(side, spell);
  if (x < leg.zone[0]) return 'tooDeep';
  if (x > leg.zone[1]) return 'tooHigh';
  return spell.wentBehindGoal === (leg.isRim ?? false) ? null : 'wrongLane';
}

/** By the way that the puck left the blade, whatever it met afterwards. */
export function isForCorner(shot: Spell, corner: Corner): boolean {
  const { x, y } = turnedFor(shot.figure.side, shot);
  const way = turnedFor(shot.figure.side, { x: shot.vx, y: shot.vy });
  const aim = y + (way.y * (GOAL_LINE_X - x)) / way.x;
  return way.x > 0 && (corner === 'either' || (corner === 'left' ? aim : -aim) > MIDDLE);
}

const bearing = new Bearing();

function wasCarried(spell: Spell, leg: Leg, carry: Carry): boolean {
  const { side, slot } = spell.figure;
  const sign = carry === 'up' || carry === 'left' ? 1 : -1;
  const isAlong = carry === 'up' || carry === 'back';
  const measure = ({ x, y }: Point): number => {
    trackOf(side, slot).bear(x, y, bearing);
    return sign * (isAlong ? bearing.along : bearing.across);
  };
  const least = isAlong ? leastCarryOf(leg) : DEKE;
  const since = spell.endedAt - least.seconds;
  // A pass that runs on after it is trapped has not been carried.
  const from = Math.min(...spell.handled.filter(({ seconds }) => seconds >= since).map(measure));
  return isAlong ? measure(spell) - from >= least.units : from <= -least.units && measure(spell) >= least.units;
}
