import { GOAL_LINE_X, type Point } from '../geometry.ts';
import { type Figure, ratingFactor, ratingSlack } from '../physics/figure.ts';
import { Puck } from '../physics/puck.ts';
import { distance } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { aimPass, aimShot, type Heading } from './aim.ts';
import { type Carry, planCarry, planSetUp, planTrap } from './handling.ts';
import { Haste } from './haste.ts';
import { attackOf } from './lanes.ts';
import { type Pass, RIM_POWER } from './passes.ts';
import { momentsInReach, planKnock, planStroke } from './planner.ts';
import type { Swing } from './swing.ts';

/** In units a second. */
const SHOT_SPEED = 2700;
/** No two shots are equally hard: each is up to this share softer or harder. */
const SHOT_SPREAD = 0.12;
/** The most that a stroke strays, in radians, and how much more for each unit a second of an arriving puck. */
const STRAY = 0.04;
const STRAY_FIRST_TIME = 0.00006;
/** What each degree of rush adds to the stray, and takes off a shot's speed. */
const RUSH_STRAY = 2.5;
const RUSH_SOFTENING = 0.12;
/** A stroke pressed early waits this long for the puck, and this long while the puck is being worked into place. */
const STROKE_WAITS = stepsIn(0.6);
const STROKE_INSISTS = stepsIn(2.2);
/** No hand answers an opponent's touch sooner than this. */
const REACTION = stepsIn(0.15);
const REACTION_SPREAD = stepsIn(0.1);
/** After this long at working the puck into place, a stroke becomes any knock that moves it. */
const PATIENCE = stepsIn(0.45);
/** How far off a stroke may go rather than wait: a pass in radians, a shot in units at the goal. */
const PASS_LEEWAY = 0.1;
const SHOT_LEEWAY = 22;
/** A faster puck is left to slow down rather than knocked just anywhere, in units a second. */
const KNOCKABLE = 450;
const RETRY = stepsIn(0.06);
const FOLLOW_THROUGH = stepsIn(0.08);
/** A trap does not take a figure further than this by itself, except to meet its own side's pass. */
const TRAP_SLIDE = 130;
/** A slower puck stops soon enough by itself, in units a second. */
const TRAP_SPEED = 150;
/** A figure this near a slow puck gathers it in rather than skating into it. */
const GATHER_RANGE = 190;

type StrokeKind = 'pass' | 'shot';

interface Stroke {
  kind: StrokeKind;
  heading: Heading;
  pressedAt: number;
  /** This stroke's share of the most that a calm one strays. */
  stray: number;
  /** How fast it goes if it is a shot, in units a second. */
  shotSpeed: number;
  pass: Pass | null;
}

const future = new Puck();

/** One side's play on the puck with the skater that it drives. Everything here is a planned swing of the real blade. */
export class Stick {
  /** The stroke that has been asked for and not yet made. */
  stroke: Stroke | null = null;
  /** A pass that has left the blade and that nobody has touched since. */
  passInFlight: Pass | null = null;
  private next: Stroke | null = null;
  private swing: Swing | null = null;
  private purpose: 'stroke' | 'knock' | 'handling' = 'handling';
  private swinger: Figure | null = null;
  private startedAt = 0;
  private disturbances = 0;
  private plansFrom = 0;
  private reactsFrom = 0;
  private settlesAt = 0;
  private waitsUntil = 0;
  private receivedAt = 0;
  private readonly haste = new Haste();
  private readonly rink: Rink;

  constructor(rink: Rink) {
    this.rink = rink;
  }

  get isSwinging(): boolean {
    return this.swing !== null;
  }

  press(kind: StrokeKind, figure: Figure, { moveX, moveY, pointer }: Heading): void {
    const { now, random, holder } = this.rink;
    const heading = { moveX, moveY, pointer: pointer && { ...pointer } };
    const hasPuck = holder === figure || this.passInFlight !== null;
    const rush = this.haste.press(now, !hasPuck || this.stroke?.kind === kind);
    const stray = (random() - random()) * (1 + RUSH_STRAY * rush);
    const shotSpeed = SHOT_SPEED * (1 + SHOT_SPREAD * (random() - random()) - RUSH_SOFTENING * rush);
    const stroke: Stroke = { kind, heading, pressedAt: now, stray, shotSpeed, pass: null };
    // A shot on top of a pass that is winding up is meant for the receiver.
    if (this.stroke?.kind === 'pass' && kind === 'shot') this.next = stroke;
    else if (this.stroke?.kind !== kind) this.begin(stroke);
    this.waitsUntil = now + STROKE_WAITS;
  }

  /** The held direction has changed, or the figure has: what was planned is planned again. */
  rethink(): void {
    if (this.purpose === 'handling') this.swing = null;
    this.plansFrom = 0;
  }

  /** A direction pressed a moment after the button still aims the stroke. */
  reaim(moveX: number, moveY: number): void {
    if (!this.stroke || this.next || this.stepsToTouch() < FOLLOW_THROUGH / 2) return;
    this.begin({ ...this.stroke, heading: { moveX, moveY, pointer: null }, pass: null });
  }

  reset(): void {
    this.stroke = this.next = this.swing = this.passInFlight = null;
  }

  /** Told of every touch on the table. Says whether it was a touch that this stick had planned. */
  touched(figure: Figure, isSurprise: boolean): boolean {
    const { now } = this.rink;
    const wasPlanned = figure === this.swinger && this.stepsToTouch() <= 3;
    if (this.passInFlight) this.receivedAt = now;
    if (figure !== this.swinger || now >= this.settlesAt) this.passInFlight = null;
    if (isSurprise) this.reactsFrom = now + REACTION + this.rink.random() * REACTION_SPREAD;
    this.swing = null;
    if (!wasPlanned) return false;
    this.plansFrom = now + 1;
    this.settlesAt = now + FOLLOW_THROUGH;
    if (this.purpose === 'knock') this.stroke = this.next = null;
    else if (this.purpose === 'stroke') {
      this.passInFlight = this.stroke?.pass ?? null;
      this.stroke = this.next;
      this.next = null;
      this.waitsUntil = now + STROKE_WAITS;
    }
    return true;
  }

  /** Plans the figure's next touch, if it is time to. `slide` is the way that the player wants it to go. */
  think(figure: Figure, carry: Carry | null, slide: number): void {
    const { rink } = this;
    const { table } = rink;
    const { disturbances, puck } = table;
    if (this.swing && (disturbances !== this.disturbances || this.stepsToTouch() < -3)) this.swing = null;
    if (rink.now < this.plansFrom || rink.now < this.reactsFrom) return;
    if (this.swing && (this.purpose !== 'handling' || !this.stroke || this.stroke.pressedAt < this.startedAt)) return;
    this.plansFrom = rink.now + RETRY;
    if (puck.vx === 0 && puck.vy === 0) this.passInFlight = null;
    if (this.stroke && !this.swing && this.hasLapsed(this.stroke, figure)) this.stroke = this.next = null;
    if (figure === this.swinger && this.purpose !== 'handling' && rink.now < this.settlesAt) return;
    const isNear = distance(figure, puck) < GATHER_RANGE;
    if (!this.stroke && !(carry && isNear) && puck.speed < TRAP_SPEED) return;
    const moments = momentsInReach(figure, table);
    if (moments.length === 0) return;
    if (this.stroke) this.planStroke(figure, this.stroke, moments);
    else if (carry && isNear) this.start(figure, 'handling', planCarry(figure, table, moments, carry));
    else {
      const trap = planTrap(figure, table, moments);
      const way = (trap?.along ?? 0) - figure.along;
      const isWanted = slide === 0 ? Math.abs(way) < TRAP_SLIDE : way * slide > -TRAP_SLIDE / 3;
      if (isWanted || this.passInFlight || rink.holder === figure) this.start(figure, 'handling', trap);
    }
  }

  /** Drives the figure one step along its swing or follow-through. False if it is in neither. */
  drive(figure: Figure): boolean {
    if (figure !== this.swinger) return false;
    const { swing } = this;
    if (swing) {
      const seconds = (this.rink.now - this.startedAt + 1) * STEP_SECONDS;
      const speed = (swing.slide.at(seconds) - figure.along) / STEP_SECONDS;
      figure.drive(speed, (swing.turn.at(seconds) - figure.angle) / STEP_SECONDS);
    } else if (this.rink.now < this.settlesAt) figure.drive(0, 0);
    else return false;
    return true;
  }

  /** The pass that `heading` picks for a puck at `from`. */
  passFor(figure: Figure, from: Point, heading: Heading): Pass | null {
    const { rink } = this;
    return aimPass(
      rink.frame,
      figure.side,
      figure.slot,
      from,
      heading,
      (slot) => !rink.figure(figure.side, slot).lifted,
    );
  }

  dropSwing(): void {
    this.swing = null;
    this.plansFrom = 0;
  }

  private begin(stroke: Stroke): void {
    this.stroke = stroke;
    this.next = null;
    this.rethink();
    if (this.purpose === 'stroke') this.swing = null;
  }

  private hasLapsed(stroke: Stroke, figure: Figure): boolean {
    const { now, holder } = this.rink;
    if (holder === figure || this.passInFlight) return now > stroke.pressedAt + STROKE_INSISTS;
    return now > this.waitsUntil;
  }

  private planStroke(figure: Figure, stroke: Stroke, moments: readonly number[]): void {
    const { frame, table } = this.rink;
    table.forecast.read(moments[moments.length >> 1] ?? 0, future);
    const from = { x: future.x, y: future.y };
    const stray = stroke.stray * (STRAY + STRAY_FIRST_TIME * future.speed) * ratingSlack(figure.ratings.control);
    // From behind the goal line there is no shot, so the button does the next best thing.
    const isPass = stroke.kind === 'pass' || from.x * attackOf(figure.side) > GOAL_LINE_X - 10;
    stroke.pass = isPass ? this.passFor(figure, from, stroke.heading) : null;
    const aim = isPass ? stroke.pass?.target : aimShot(frame, figure.side, figure.slot, from, stroke.heading);
    if (!aim) return;
    const target = { x: aim.x - (aim.y - from.y) * stray, y: aim.y + (aim.x - from.x) * stray };
    const speed = (stroke.pass?.speed ?? stroke.shotSpeed) * ratingFactor(figure.ratings.shot);
    const leeway = stroke.pass ? PASS_LEEWAY : SHOT_LEEWAY / distance(from, aim);
    const leastPower = stroke.pass?.route === 'rim' ? RIM_POWER : 0;
    const swing = planStroke(figure, table, moments, { target, speed, leastPower }, leeway);
    if (swing) {
      this.start(figure, 'stroke', swing);
      return;
    }
    if (this.swing) return;
    const waited = this.rink.now - Math.max(stroke.pressedAt, this.receivedAt);
    const setUp = waited < PATIENCE ? planSetUp(figure, table, moments, { target, speed }) : null;
    if (setUp || table.puck.speed > KNOCKABLE) this.start(figure, 'handling', setUp);
    else this.start(figure, 'knock', planKnock(figure, table, moments, target));
  }

  private start(figure: Figure, purpose: Stick['purpose'], swing: Swing | null): void {
    if (!swing) return;
    this.swing = swing;
    this.purpose = purpose;
    this.swinger = figure;
    this.startedAt = this.rink.now;
    this.disturbances = this.rink.table.disturbances;
  }

  private stepsToTouch(): number {
    return this.swing ? this.startedAt + this.swing.steps - this.rink.now : Infinity;
  }
}
