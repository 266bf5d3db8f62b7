import type { Controls } from '../controls.ts';
import { GOAL_LINE_X, type Point } from '../geometry.ts';
import { type Figure, ratingFactor, ratingSlack } from '../physics/figure.ts';
import { Puck } from '../physics/puck.ts';
import { distance } from '../plane.ts';
import type { Rink } from '../rink.ts';
import type { StrokeKind } from '../stroke.ts';
import { stepsIn } from '../time.ts';
import { HELD, type Heading } from './aim.ts';
import { aimPass, aimShot } from './assisted-aim.ts';
import { Blade, FOLLOW_THROUGH, type Purpose, TRAP_SPEED } from './blade.ts';
import { type Carry, planSetUp, planTrap } from './handling.ts';
import { Haste } from './haste.ts';
import { attackOf } from './lanes.ts';
import { type Pass, RIM_POWER } from './passes.ts';
import { momentsInReach, planKnock, planStroke } from './planner.ts';
import type { StrokeMaker } from './stroke-maker.ts';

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
/** After this long at working the puck into place, a stroke becomes any knock that moves it. */
const PATIENCE = stepsIn(0.45);
/** How far off a stroke may go rather than wait: a pass in radians, a shot in units at the goal. */
const PASS_LEEWAY = 0.1;
const SHOT_LEEWAY = 22;
/** A faster puck is left to slow down rather than knocked just anywhere, in units a second. */
const KNOCKABLE = 450;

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

/** A `pressed` stroke waits for the puck and works it into place, and `next` is a shot pressed on top of a pass. */
type State = { name: 'ready' } | { name: 'pressed'; stroke: Stroke; next: Stroke | null; waitsUntil: number };

const READY: State = { name: 'ready' };
const future = new Puck();

/** The Assisted stick: a press asks for a stroke, and the stick picks its moment and, unless told, its aim. */
export class AssistedStick implements StrokeMaker {
  readonly blade: Blade;
  readonly aimsFor = { along: stepsIn(0.2), across: stepsIn(0.45) };
  private state = READY;
  private receivedAt = 0;
  private readonly held = { pass: false, shoot: false, moveX: 0, moveY: 0 };
  private readonly haste = new Haste();
  private readonly rink: Rink;

  constructor(rink: Rink) {
    this.rink = rink;
    this.blade = new Blade(rink);
  }

  /** The stroke that has been asked for and not yet made. */
  get stroke(): Stroke | null {
    return this.state.name === 'pressed' ? this.state.stroke : null;
  }

  get purpose(): Purpose | null {
    return this.blade.purpose;
  }

  get isStroking(): boolean {
    return this.state.name === 'pressed';
  }

  get keepsSkater(): boolean {
    return this.purpose !== null;
  }

  get intendedPass(): Pass | null {
    return this.stroke?.pass ?? null;
  }

  reset(): void {
    this.state = READY;
    this.blade.reset();
  }

  read(controls: Controls, figure: Figure): void {
    const { held } = this;
    const { moveX, moveY } = controls;
    if (Math.abs(moveX - held.moveX) > HELD || Math.abs(moveY - held.moveY) > HELD) {
      // Letting go of one key of a diagonal is no new aim.
      if (isPressed(moveX, held.moveX) || isPressed(moveY, held.moveY)) this.reaim(moveX, moveY);
      held.moveX = moveX;
      held.moveY = moveY;
    }
    if (controls.pass && !held.pass) this.press('pass', figure, controls);
    if (controls.shoot && !held.shoot) this.press('shot', figure, controls);
    held.pass = controls.pass;
    held.shoot = controls.shoot;
  }

  press(kind: StrokeKind, figure: Figure, { moveX, moveY, pointer }: Heading): void {
    const { state } = this;
    const { now, random, holder } = this.rink;
    const heading = { moveX, moveY, pointer: pointer && { ...pointer } };
    const hasPuck = holder === figure || this.blade.passInFlight !== null;
    const rush = this.haste.press(now, !hasPuck || this.stroke?.kind === kind);
    const stray = (random() - random()) * (1 + RUSH_STRAY * rush);
    const shotSpeed = SHOT_SPEED * (1 + SHOT_SPREAD * (random() - random()) - RUSH_SOFTENING * rush);
    const stroke: Stroke = { kind, heading, pressedAt: now, stray, shotSpeed, pass: null };
    if (state.name === 'ready' || (state.stroke.kind === 'shot' && kind === 'pass')) {
      this.begin(stroke, now + STROKE_WAITS);
      return;
    }
    // A shot on top of a pass that is winding up is meant for the receiver.
    if (state.stroke.kind !== kind) state.next = stroke;
    state.waitsUntil = now + STROKE_WAITS;
  }

  changeSkater(): void {
    this.blade.drop();
  }

  touched(figure: Figure, isSurprise: boolean): boolean {
    const { blade, state } = this;
    const { now } = this.rink;
    if (blade.passInFlight) this.receivedAt = now;
    const purpose = blade.touched(figure, isSurprise);
    if (state.name === 'pressed' && (purpose === 'stroke' || purpose === 'knock')) {
      if (purpose === 'stroke') blade.passInFlight = state.stroke.pass;
      const stroke = purpose === 'stroke' && state.next;
      this.state = stroke ? { name: 'pressed', stroke, next: null, waitsUntil: now + STROKE_WAITS } : READY;
    }
    return purpose !== null;
  }

  think(figure: Figure, carry: Carry | null, slide: number): void {
    const { blade } = this;
    const { table } = this.rink;
    blade.review();
    if (!blade.mayPlan) return;
    // Only a press that came after it interrupts a soft touch.
    const isInterrupted = blade.purpose === 'handling' && this.stroke && this.stroke.pressedAt >= blade.startedAt;
    if (blade.purpose && !isInterrupted) return;
    blade.rest();
    if (!blade.purpose && this.hasLapsed(figure)) this.state = READY;
    if (blade.hasJustStruck(figure)) return;
    if (this.stroke) this.planStroke(figure, this.stroke, momentsInReach(figure, table));
    else if ((carry && blade.isNearPuck(figure)) || table.puck.speed >= TRAP_SPEED)
      blade.handle(figure, carry, slide, planTrap);
  }

  drive(figure: Figure): boolean {
    return this.blade.drive(figure);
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

  /** A direction pressed a moment after the button still aims the stroke. */
  private reaim(moveX: number, moveY: number): void {
    const { state } = this;
    if (state.name === 'ready' || state.next || this.blade.stepsToTouch < FOLLOW_THROUGH / 2) return;
    this.begin({ ...state.stroke, heading: { moveX, moveY, pointer: null }, pass: null }, state.waitsUntil);
  }

  private begin(stroke: Stroke, waitsUntil: number): void {
    this.state = { name: 'pressed', stroke, next: null, waitsUntil };
    if (this.purpose !== 'knock') this.blade.drop();
  }

  private hasLapsed(figure: Figure): boolean {
    const { state } = this;
    const { now, holder } = this.rink;
    if (state.name === 'ready') return false;
    return (
      now > (holder === figure || this.blade.passInFlight ? state.stroke.pressedAt + STROKE_INSISTS : state.waitsUntil)
    );
  }

  private planStroke(figure: Figure, stroke: Stroke, moments: readonly number[]): void {
    const { frame, table } = this.rink;
    if (moments.length === 0) return;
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
      this.blade.start(figure, 'stroke', swing);
      return;
    }
    if (this.purpose) return;
    const waited = this.rink.now - Math.max(stroke.pressedAt, this.receivedAt);
    const setUp = waited < PATIENCE ? planSetUp(figure, table, moments, { target, speed }) : null;
    if (setUp || table.puck.speed > KNOCKABLE) this.blade.start(figure, 'handling', setUp);
    else this.blade.start(figure, 'knock', planKnock(figure, table, moments, target));
  }
}

function isPressed(now: number, before: number): boolean {
  return Math.abs(now) > HELD && (now - before) * Math.sign(now) > HELD;
}
