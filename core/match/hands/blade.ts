import type { Figure, Limits } from '../physics/figure.ts';
import type { Table } from '../physics/table.ts';
import { distance } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { type Carry, planCarry } from './handling.ts';
import type { Pass } from './passes.ts';
import { momentsInReach } from './planner.ts';
import type { Swing } from './swing.ts';

/** A figure this near a slow puck gathers it in rather than skating into it. */
export const GATHER_RANGE = 190;
/** A slower puck stops soon enough by itself, in units a second. */
export const TRAP_SPEED = 150;
export const FOLLOW_THROUGH = stepsIn(0.08);
/** No hand answers an opponent's touch sooner than this. */
const REACTION = stepsIn(0.15);
const REACTION_SPREAD = stepsIn(0.1);
const RETRY = stepsIn(0.06);
/** A trap does not take a figure further than this by itself, except to meet its own side's pass. */
const TRAP_SLIDE = 130;
/** A touch this many steps from its planned moment is still that touch. */
const ON_TIME = 3;

/** Why the blade swings. `handling` is a trap, a carry or a tap into place; a `backswing` touches nothing. */
export type Purpose = 'handling' | 'backswing' | 'stroke' | 'knock';

type TrapPlanner = (figure: Figure, table: Table, moments: readonly number[]) => Swing | null;

/** Carries out a side's planned swings, one at a time, and the soft touches that need no button. */
export class Blade {
  /** A pass that has left the blade and that nobody has touched since. */
  passInFlight: Pass | null = null;
  private motion: { figure: Figure; purpose: Purpose; swing: Swing; startedAt: number; disturbances: number } | null =
    null;
  private followThrough: { figure: Figure; purpose: Purpose; limits: Limits; until: number } | null = null;
  private plansFrom = 0;
  private reactsFrom = 0;
  private readonly rink: Rink;

  constructor(rink: Rink) {
    this.rink = rink;
  }

  /** Of the swing that is under way. */
  get purpose(): Purpose | null {
    return this.motion?.purpose ?? null;
  }

  get startedAt(): number {
    return this.motion?.startedAt ?? -1;
  }

  get stepsToTouch(): number {
    return this.motion ? this.motion.startedAt + this.motion.swing.steps - this.rink.now : Infinity;
  }

  /** Whether it is time to plan again. */
  get mayPlan(): boolean {
    return this.rink.now >= this.plansFrom && this.rink.now >= this.reactsFrom;
  }

  /** Whether the figure is still finishing a pass or a shot. */
  hasJustStruck(figure: Figure): boolean {
    const after = this.followThrough;
    return (
      after?.figure === figure &&
      this.rink.now < after.until &&
      (after.purpose === 'stroke' || after.purpose === 'knock')
    );
  }

  reset(): void {
    this.motion = this.followThrough = this.passInFlight = null;
  }

  start(figure: Figure, purpose: Purpose, swing: Swing | null): void {
    const { now, table } = this.rink;
    if (swing) this.motion = { figure, purpose, swing, startedAt: now, disturbances: table.disturbances };
  }

  /** Gives up the swing, and plans afresh at once. */
  drop(): void {
    this.abandon();
    this.plansFrom = 0;
  }

  /** The held direction has changed: a soft touch that was planned is planned again. */
  rethink(): void {
    if (this.purpose === 'handling') this.abandon();
    this.plansFrom = 0;
  }

  /** A plan has been tried, so the next can wait. */
  rest(): void {
    this.plansFrom = this.rink.now + RETRY;
  }

  /** Gives up a swing whose puck has gone another way, and a pass that has died. */
  review(): void {
    const { disturbances, puck } = this.rink.table;
    const lastStep = this.purpose === 'backswing' ? 0 : -ON_TIME;
    if (this.motion && (disturbances !== this.motion.disturbances || this.stepsToTouch < lastStep)) this.abandon();
    if (puck.vx === 0 && puck.vy === 0) this.passInFlight = null;
  }

  /** Told of every touch on the table. Gives its purpose, if this blade had planned it. */
  touched(figure: Figure, isSurprise: boolean): Purpose | null {
    const { motion, rink } = this;
    if (!this.hasJustStruck(figure)) this.passInFlight = null;
    if (isSurprise) this.reactsFrom = rink.now + REACTION + rink.random() * REACTION_SPREAD;
    if (figure !== motion?.figure || motion.purpose === 'backswing' || this.stepsToTouch > ON_TIME) {
      this.abandon();
      return null;
    }
    this.followThrough = {
      figure,
      purpose: motion.purpose,
      limits: motion.swing.limits,
      until: rink.now + FOLLOW_THROUGH,
    };
    this.motion = null;
    this.plansFrom = rink.now + 1;
    return motion.purpose;
  }

  /** Carries the puck if the player asks for that, and else traps it. `slide` is the way that the player wants to go. */
  handle(figure: Figure, carry: Carry | null, slide: number, planTrap: TrapPlanner): void {
    const { table, holder } = this.rink;
    const moments = momentsInReach(figure, table);
    if (moments.length === 0) return;
    if (carry && this.isNearPuck(figure)) {
      this.start(figure, 'handling', planCarry(figure, table, moments, carry));
      return;
    }
    const trap = planTrap(figure, table, moments);
    const way = (trap?.along ?? 0) - figure.along;
    const isWanted = slide === 0 ? Math.abs(way) < TRAP_SLIDE : way * slide > -TRAP_SLIDE / 3;
    if (isWanted || this.passInFlight || holder === figure) this.start(figure, 'handling', trap);
  }

  isNearPuck(figure: Figure): boolean {
    return distance(figure, this.rink.table.puck) < GATHER_RANGE;
  }

  /** Drives the figure one step along its swing or follow-through. False if it is in neither. */
  drive(figure: Figure): boolean {
    const { motion, followThrough } = this;
    const { now } = this.rink;
    if (figure === motion?.figure) {
      const { slide, turn, limits } = motion.swing;
      const seconds = (now - motion.startedAt + 1) * STEP_SECONDS;
      figure.drive(
        (slide.at(seconds) - figure.along) / STEP_SECONDS,
        (turn.at(seconds) - figure.angle) / STEP_SECONDS,
        limits,
      );
    } else if (figure === followThrough?.figure && now < followThrough.until) figure.drive(0, 0, followThrough.limits);
    else return false;
    return true;
  }

  /** A figure that is left in mid-swing faster than it skates is stopped by the wrist that started it. */
  private abandon(): void {
    const { motion } = this;
    this.motion = null;
    if (!motion || motion.swing.limits === motion.figure) return;
    const { figure, swing } = motion;
    const braking = Math.ceil(Math.abs(figure.speed) / swing.limits.acceleration / STEP_SECONDS);
    if (braking > 2)
      this.followThrough = { figure, purpose: 'handling', limits: swing.limits, until: this.rink.now + braking };
  }
}
