import type { Weakness } from '../../combinations/rivals.ts';
import type { Point } from '../geometry.ts';
import { freshLean, goalieY, LEAN_SECONDS, type Lean, steadied, WING_Y } from '../hands/goalie.ts';
import { attackOf } from '../hands/lanes.ts';
import { laneStation, type Threat } from '../hands/stations.ts';
import { trackOf } from '../physics/track.ts';
import { clamp } from '../plane.ts';
import { figureIndex, type Slot } from '../sides.ts';
import type { MatchView } from '../view.ts';
import type { Mind } from './character.ts';
import { Eyes, LOOK_SECONDS, puckIn, type Sight } from './eyes.ts';
import { type Habit, Memory } from './memory.ts';

/** The goalie's slide at full stick, in units a second. */
const GOALIE_PACE = 600;
/** This many goals' worth of a habit is trusted half as far as a habit can be. */
const HALF_TRUSTED = 0.8;

/** A goalie waits less for a pass than for a shot before it is wound up, or the short side would stand wide open. */
const PASSER_DISCOUNT = 0.75;
/** A goalie learns this much sooner than a skater to expect a pass: once beaten by one, a good goalie always does. */
const WARY = 2.1;
/** A goalie who expects a wing's pass follows the wing only this many units, which opens the short side. */
const OFF_THE_POST = 41;
/** Knowing nothing of the wing, it does so at most this share of the time. */
const MOST_OFF_THE_POST = 0.55;
/** How far past the middle a goalie waits for a one-timer, in units. */
const FAR_CORNER = 15;
/** In units: how far a weak corner is left, and how much too far or too short a goalie follows a wing. */
const WEAK_CORNER = 9;
const WEAK_REACH = 25;
/** A goalie who does not watch a defender stands this many units further off the line, and gets back at this share of its pace. */
const NAPS_OFF_LINE = 35;
const CAUGHT_NAPPING = 0.25;

/** The computer without the puck. It shuts the lane by which it has conceded, which leaves another more open. */
export class Defence {
  readonly memory: Memory;
  private readonly mind: Mind;
  private readonly eyes: Eyes;
  /** Where its own goalie is, which a hand on the rod knows without looking. */
  private readonly goalie: Point;
  private lean: Lean = { reach: 0, offset: 0 };
  /** From 0 to 1, drawn anew now and then: what it is guessing for the time being. */
  private hunch = 0;
  private guessesAt = 0;
  private puckMovedAt = 0;
  private habit: Habit | null = null;
  /** The puck is with someone whom this goalie does not watch. */
  private isUnwatched = false;
  /** The sign of y of the wing whose pass is on its way, or 0. */
  private passedFrom = 0;

  constructor(view: MatchView, mind: Mind) {
    this.mind = mind;
    this.memory = new Memory(view, mind.side);
    this.eyes = new Eyes(view, mind.side, Math.round(mind.skill.goalie.reaction / LOOK_SECONDS));
    this.goalie = view.figures[figureIndex(mind.side, 'G')] ?? view.puck;
  }

  /** Takes a look, and gives the hand on the goalie's rod. */
  keepGoal(now: number): number | null {
    const { side, skill, random } = this.mind;
    const sight = this.eyes.look();
    if (now >= this.guessesAt) {
      this.guessesAt = now + LEAN_SECONDS * (1 + random());
      this.lean = freshLean(random, skill.goalie.slack);
      this.hunch = random();
    }
    if (!sight.isLive) return null;
    const { holder, threat } = sight;
    if (holder) this.habit = holder.side === side ? null : this.memory.habits[holder.slot];
    const expected = this.habit && { y: this.habit.y, trust: this.trust * (1 - PASSER_DISCOUNT * this.habit.passing) };
    if (holder) this.isUnwatched = holder.side !== side && this.overlooks(holder.slot);
    const isWoundUp = holder && threat.state === 'windUp' && threat.kind === 'shot' && threat.power > 0;
    const reading = isWoundUp && !this.isUnwatched && !this.habit?.feints ? threat.angle : null;
    if (puckIn(sight).speed > 0) this.puckMovedAt = now;
    const usual = this.weakened(steadied(this.lean, skill.goalie.slack, now - this.puckMovedAt));
    const lean = this.leavesPost ? { ...usual, reach: Math.min(usual.reach, OFF_THE_POST) } : usual;
    const wanted = this.awaitedShot(sight) ?? goalieY(side, puckIn(sight), lean, reading, expected);
    const way = wanted + this.drift - this.goalie.y;
    const most = this.isNapping && !holder ? CAUGHT_NAPPING : 1;
    return clamp(way / (GOALIE_PACE * LOOK_SECONDS), -most, most);
  }

  /** Where the driven skater should stand. */
  laneFor(sight: Sight): Point {
    const { side, skill } = this.mind;
    const usual = this.weakness === 'oneTimers' ? 0 : this.weakness === 'nearPost' ? 1 : skill.coversPass;
    const coversPass = usual + this.trust * ((this.habit?.passing ?? 0) - usual);
    const isShotComing = sight.threat.state === 'windUp' && sight.threat.kind === 'shot';
    const threat: Threat = this.hunch < coversPass && !isShotComing ? 'pass' : 'shot';
    return trackOf(side, sight.driven).beside(laneStation(sight, side, sight.driven, sight.puck, threat), 0);
  }

  /** Where to wait for a one-timer, once a wing is seen to wind up a pass. Null unless it expects one. */
  private awaitedShot({ threat, holder, puck }: Sight): number | null {
    const isAcross = threat.state !== 'ready' && threat.kind === 'pass' && threat.slot.endsWith('W');
    if (isAcross && Math.abs(puck.y) > WING_Y) this.passedFrom = Math.sign(puck.y);
    else if (holder) this.passedFrom = 0;
    const learnt = this.trust * (this.habit?.passing ?? 0);
    const expects = this.anticipation + WARY * learnt * (1 - this.anticipation);
    if (this.passedFrom === 0 || this.hunch >= expects) return null;
    const farCorner = -this.passedFrom * FAR_CORNER;
    return farCorner + learnt * ((this.habit?.y ?? farCorner) - farCorner);
  }

  /** Its guess for the time being, which leans towards what the figure with the puck has done before. */
  private get leavesPost(): boolean {
    const usual = Math.min(this.anticipation, MOST_OFF_THE_POST);
    return this.hunch < usual + WARY * this.trust * ((this.habit?.passing ?? 0) - usual);
  }

  private get anticipation(): number {
    return this.weakness === 'oneTimers' ? 0 : this.mind.skill.anticipation;
  }

  private get weakness(): Weakness | undefined {
    return this.mind.rival?.weakness;
  }

  /** How far a goalie with a weak corner stands from where it should, along y. */
  private get drift(): number {
    const away = this.weakness === 'leftCorner' ? 1 : this.weakness === 'rightCorner' ? -1 : 0;
    return away * attackOf(this.mind.side) * WEAK_CORNER;
  }

  private overlooks(slot: Slot): boolean {
    return this.weakness === 'longShots' ? slot.endsWith('D') : this.weakness === 'nearPost' && slot.endsWith('W');
  }

  private get isNapping(): boolean {
    return this.weakness === 'longShots' && this.isUnwatched;
  }

  private weakened(lean: Lean): Lean {
    if (this.isNapping) return { ...lean, offset: lean.offset + Math.sign(this.lean.offset) * NAPS_OFF_LINE };
    if (this.weakness === 'oneTimers') return { ...lean, reach: lean.reach + WEAK_REACH };
    return this.weakness === 'nearPost' ? { ...lean, reach: Math.max(0, lean.reach - WEAK_REACH) } : lean;
  }

  private get trust(): number {
    const weight = this.habit?.weight ?? 0;
    return (this.mind.skill.memory * weight) / (weight + HALF_TRUSTED);
  }
}
