import type { Sight } from '../match/computer/eyes.ts';
import type { Controls } from '../match/controls.ts';
import type { Point } from '../match/geometry.ts';
import { angleTo } from '../match/hands/aim.ts';
import { attackOf, openingInGoal } from '../match/hands/lanes.ts';
import type { Pass } from '../match/hands/passes.ts';
import { glideToEnd } from '../match/physics/forecast.ts';
import { Puck } from '../match/physics/puck.ts';
import { Bearing, trackOf } from '../match/physics/track.ts';
import { length } from '../match/plane.ts';
import { figureIndex, type Side } from '../match/sides.ts';
import type { Random } from '../random.ts';
import { type CombinationName, combinationOf } from './book.ts';
import { type Carry, type Combination, DEKE, FIRST_TIME, type Leg, leastCarryOf } from './combination.ts';
import { CARRY_KEYS, keysForPass, NO_KEYS, secondsToReach } from './keys.ts';
import { taughtCorner, turnedFor } from './layout.ts';

// In seconds.
const PASS_WIND_UP = 0.16;
const SHOT_WIND_UP = 0.4;
/** After a deke the goalie is off his line only for a moment. */
const DEKE_WIND_UP = 0.08;
/** From a button coming up until the blade meets the puck, and until the next button is down. */
const SWING = 0.03;
const CHANGE_FINGERS = 0.04;
/** A one-timer is released this long before the puck crosses the slot. */
const LEAD = 0.09;
/** How long a leg may take to begin, or to carry, before the combination is given up. */
const PATIENCE = 2.2;
/** A slower puck is under control, in units a second. */
const SETTLED = 260;
/** Getting behind the puck may nudge it this many units up the ice. */
const SET_UP_ROOM = 60;

/** The player's own limits. It sees `reaction` seconds late, and each of its timings is out by up to `wobble` of itself. */
export interface Hand {
  reaction: number;
  wobble: number;
  /** The share of one-timers that it sends back to the passer's side, behind a goalie who sets off early. */
  wrongFoots?: number;
  random: Random;
}

type State =
  | { name: 'await'; until: number }
  | { name: 'carry'; carry: Carry; from: number; until: number }
  | { name: 'windUp'; keys: Point; until: number }
  | { name: 'meet'; keys: Point; pressesAt: number; dueAt: number; error: number; seenFrom: number }
  | { name: 'over' };

/** The puck is shown on one side of the slot before it is taken across to the other. */
const FEINTS: Partial<Record<Carry, Carry>> = { left: 'right', right: 'left' };

const bearing = new Bearing();
const puck = new Puck();

/** Plays one combination of the book with Standard's keys: eight directions and two buttons. */
export class Performer {
  readonly name: CombinationName;
  /** The leg that is being played. After the shot it is the number of legs. */
  legIndex = 0;
  private readonly combination: Combination;
  private readonly side: Side;
  private readonly hand: Hand;
  private state: State | null = null;

  constructor(name: CombinationName, side: Side, hand: Hand) {
    this.name = name;
    this.combination = combinationOf(name);
    this.side = side;
    this.hand = hand;
  }

  /** Sets the directions and buttons, at each look. False once the shot is away or the puck is lost. */
  play(sight: Sight, now: number, controls: Controls): boolean {
    const leg = this.combination.legs[this.legIndex];
    const isLost = !sight.isLive || (sight.holder !== null && sight.holder.side !== this.side);
    const before = this.state ?? { name: 'await', until: now + PATIENCE };
    const state: State = leg && !isLost ? this.next(before, leg, sight, now) : { name: 'over' };
    this.state = state;
    const isDown = state.name === 'windUp' || (state.name === 'meet' && now >= state.pressesAt);
    const isShot = this.legIndex === this.combination.legs.length - 1;
    const carryKeys = state.name === 'carry' ? turnedFor(this.side, CARRY_KEYS[state.carry]) : NO_KEYS;
    const keys = isDown ? state.keys : carryKeys;
    controls.way = 'standard';
    controls.pointer = null;
    controls.moveX = keys.x;
    controls.moveY = keys.y;
    controls.pass = isDown && !isShot;
    controls.shoot = isDown && isShot;
    return state.name !== 'over';
  }

  private next(state: State, leg: Leg, sight: Sight, now: number): State {
    switch (state.name) {
      case 'await': {
        const hasPuck = sight.holder?.slot === leg.by && sight.driven === leg.by;
        if (now >= state.until) return { name: 'over' };
        if (!hasPuck || length(sight.puckVelocity.x, sight.puckVelocity.y) > SETTLED) return state;
        const from = this.restOf(sight).x * attackOf(this.side);
        const isInZone = from > leg.zone[0] && from < leg.zone[1] - (leg.isRim ? 0 : SET_UP_ROOM);
        if (isInZone && !leg.carry) return this.windUp(leg, sight, now) ?? state;
        const carry = leg.carry ?? (from < leg.spot ? 'up' : 'back');
        const isSet = !(carry in FEINTS) || this.acrossOf(leg, sight) * CARRY_KEYS[carry].y < -DEKE.units;
        return { name: 'carry', carry: isSet ? carry : (FEINTS[carry] ?? carry), from, until: now + PATIENCE };
      }
      case 'carry':
        if (!this.hasCarried(leg, sight, state)) return now < state.until ? state : { name: 'over' };
        if (leg.carry && leg.carry !== state.carry) return { ...state, carry: leg.carry, until: now + PATIENCE };
        return this.windUp(leg, sight, now) ?? { name: 'await', until: now + PATIENCE };
      case 'windUp':
        return now < state.until ? state : this.release(leg, sight, sight.puck, now);
      case 'meet': {
        const { reaction } = this.hand;
        const seenDueIn = now - reaction < state.seenFrom ? null : this.dueIn(leg, sight);
        if (seenDueIn !== null)
          return this.next({ ...state, dueAt: now - reaction + seenDueIn, seenFrom: Infinity }, leg, sight, now);
        return now < state.dueAt + state.error - LEAD ? state : this.release(leg, sight, sight.puck, now);
      }
      case 'over':
        return state;
    }
  }

  private hasCarried(leg: Leg, sight: Sight, { carry, from }: { carry: Carry; from: number }): boolean {
    if (carry in FEINTS) return this.acrossOf(leg, sight) * CARRY_KEYS[carry].y > DEKE.units;
    const x = this.restOf(sight).x * attackOf(this.side);
    return (
      (carry === 'up' ? x > leg.zone[0] : x < leg.zone[1] - SET_UP_ROOM) &&
      (!leg.carry || Math.abs(x - from) > leastCarryOf(leg).units)
    );
  }

  private acrossOf({ by }: Leg, sight: Sight): number {
    const { x, y } = this.restOf(sight);
    trackOf(this.side, by).bear(x, y, bearing);
    return bearing.across;
  }

  private windUp(leg: Leg, sight: Sight, now: number): State | null {
    const isShot = leg === this.combination.legs.at(-1);
    const keys = isShot ? this.shotKeys(leg, sight, sight.puck) : this.passOf(leg, sight, this.restOf(sight))?.keys;
    if (!keys) return null;
    const shot = leg.carry && leg.carry in FEINTS ? DEKE_WIND_UP : SHOT_WIND_UP;
    return { name: 'windUp', keys, until: now + this.wobbled(isShot ? shot : PASS_WIND_UP) };
  }

  /** A short pass is there before it is seen to leave, so the one-timer is begun by rhythm. */
  private release(leg: Leg, sight: Sight, from: Point, now: number): State {
    const pass = this.passOf(leg, sight, from)?.pass;
    const next = this.combination.legs[++this.legIndex];
    if (!next) return { name: 'over' };
    if (next.within !== FIRST_TIME || !pass) return { name: 'await', until: now + PATIENCE };
    const angle = angleTo(from, pass.target);
    const speed = pass.speed;
    puck.set(from.x, from.y, speed * Math.cos(angle), speed * Math.sin(angle));
    const flight = SWING + (secondsToReach(puck, trackOf(this.side, next.by)) ?? 0);
    const judged = Math.min(flight, this.hand.reaction + SWING);
    return {
      name: 'meet',
      keys: this.shotKeys(next, sight, pass.arrival),
      pressesAt: now + this.wobbled(CHANGE_FINGERS),
      dueAt: now + flight,
      error: this.wobbled(judged) - judged,
      seenFrom: now + 2 * SWING,
    };
  }

  private passOf(leg: Leg, sight: Sight, from: Point): { keys: Point; pass: Pass } | null {
    const receiver = this.combination.legs[this.legIndex + 1]?.by;
    return receiver ? keysForPass({ frame: sight, side: this.side, slot: leg.by, from }, receiver, leg.isRim) : null;
  }

  private shotKeys(leg: Leg, sight: Sight, from: Point): Point {
    const { combination, side, hand } = this;
    const taught = taughtCorner(combination) * attackOf(side);
    if (combination.corner !== 'either') return { x: 0, y: taught };
    if (leg.within === FIRST_TIME)
      return { x: 0, y: hand.wrongFoots && hand.random() < hand.wrongFoots ? -taught : taught };
    return { x: 0, y: Math.sign(openingInGoal(sight, side, from, figureIndex(side, leg.by)).y) || taught };
  }

  private dueIn(leg: Leg, sight: Sight): number | null {
    return secondsToReach(this.puckIn(sight), trackOf(this.side, leg.by));
  }

  private restOf(sight: Sight): Point {
    const { x, y } = glideToEnd(this.puckIn(sight));
    return { x, y };
  }

  private puckIn({ puck: { x, y }, puckVelocity }: Sight): Puck {
    return puck.set(x, y, puckVelocity.x, puckVelocity.y);
  }

  private wobbled(seconds: number): number {
    return seconds * (1 + this.hand.wobble * (2 * this.hand.random() - 1));
  }
}
