import type { Controls } from '../controls.ts';
import { BLADE_REACH } from '../geometry.ts';
import { FIGURE_REACH, type Figure, TOP_SPIN } from '../physics/figure.ts';
import { Bearing } from '../physics/track.ts';
import { clamp, FRACTION } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { HELD } from './aim.ts';
import type { Carry } from './handling.ts';
import { STICK_LANE } from './nudge.ts';
import { EASY_SPIN, type Rod } from './rod.ts';
import type { StrokeMaker } from './stroke-maker.ts';

/** A key's slide starts at this speed, so that a short press moves a little, and gains this much a second. */
const KEY_SPEED = 520;
const KEY_GAIN = 3200;
/** The direction that aimed a pass does not slide its receiver for this long, or until it changes. */
const AIM_LINGERS = stepsIn(0.55);
/** A held key asks for the puck to be taken this far on, in units. */
const CARRY_AHEAD = 200;

const bearing = new Bearing();

/** Slides and spins the skater that a side drives, and hands it over to the stick when there is a puck to play. */
export class Skater {
  private readonly rink: Rink;
  private readonly carry: Carry = { along: FRACTION, lane: 0, waits: 0 };
  private push = FRACTION;
  private pushedAt = 0;
  private aimsUntil = 0;
  private turnedAt = 0;

  constructor(rink: Rink) {
    this.rink = rink;
  }

  reset(): void {
    this.aimsUntil = 0;
  }

  /** Another figure is driven now: a key that is still held starts it slowly. */
  startAfresh(): void {
    this.pushedAt = this.rink.now;
  }

  passLeft(): void {
    this.aimsUntil = this.rink.now + AIM_LINGERS;
  }

  directionChanged(stick: StrokeMaker): void {
    this.turnedAt = this.rink.now;
    if (stick.blade.passInFlight) return;
    this.aimsUntil = 0;
    if (!stick.isStroking) stick.blade.rethink();
  }

  drive(rod: Rod, stick: StrokeMaker, controls: Controls): void {
    const { rink } = this;
    const { figure } = rod;
    const isAiming = rink.now < this.aimsUntil || stick.blade.passInFlight !== null;
    const pointer = isAiming ? null : controls.pointer;
    const push = isAiming || pointer ? 0 : rod.pushFrom(controls.moveX, controls.moveY);
    if (push * this.push <= 0) this.pushedAt = rink.now;
    this.push = push;

    if (controls.spin !== 0 || controls.turn !== 0 || controls.bladeAngle !== null) {
      if (!stick.isStroking) {
        rod.takeByHand(rink.now);
        stick.blade.drop();
      }
      if (controls.bladeAngle !== null) rod.face(controls.bladeAngle);
      rod.turn(controls.turn + controls.spin * EASY_SPIN * STEP_SECONDS);
    }
    const isByHand = rink.now < rod.byHandUntil && !stick.isStroking;
    if (!isByHand) stick.think(figure, isAiming ? null : this.carryFor(figure, stick, controls, push), push);
    if (stick.drive(figure, true)) {
      rod.stay();
      return;
    }

    let topSpeed = figure.topSpeed;
    if (pointer) rod.station = figure.track.nearest(pointer);
    else if (push !== 0) {
      rod.station = push > 0 ? figure.track.length : 0;
      topSpeed = Math.abs(push) * Math.min(topSpeed, KEY_SPEED + KEY_GAIN * (rink.now - this.pushedAt) * STEP_SECONDS);
    } else if (stick.blade.passInFlight) rod.station = clamp(stick.blade.passInFlight.standAt, 0, figure.track.length);
    else if (stick.isStroking && this.canGather(figure))
      rod.station = figure.track.nearest(rink.table.forecast.restingPlace);
    else rod.station = figure.along;
    // A puck too wide to be carried must not stop a held key.
    const slidesBy = push !== 0 && figure.track.gap(rink.table.puck) >= BLADE_REACH - 1;
    if (!isByHand && !slidesBy && this.canGather(figure)) this.keepWithPuck(rod, push === 0 && !pointer);
    if (!isByHand && rink.now < rod.backsOffUntil) rod.station = rod.retreat;
    rod.settle(topSpeed, isByHand ? TOP_SPIN : EASY_SPIN);
  }

  /** The puck is slow, and lies or will stop where the driven figure can play it. */
  private canGather(figure: Figure): boolean {
    const { holder, table } = this.rink;
    return holder === figure || (holder !== null && figure.track.gap(table.forecast.restingPlace) < FIGURE_REACH);
  }

  /** Between touches the figure with the puck neither runs into it nor lets it slide away. */
  private keepWithPuck(rod: Rod, isLeftAlone: boolean): void {
    const { puck, forecast } = this.rink.table;
    if (isLeftAlone && puck.speed > 0 && this.rink.toucher === rod.figure) rod.station = rod.figure.track.nearest(puck);
    if (this.rink.toucher === rod.figure && rod.figure.track.gap(puck) < BLADE_REACH) {
      const along = rod.figure.track.nearest(puck);
      rod.station = clamp(rod.station, along - FIGURE_REACH, along + FIGURE_REACH);
    }
    rod.station = rod.shortOf(rod.shortOf(rod.station, forecast.restingPlace), puck);
    rod.facing = rod.figure.angle;
  }

  private carryFor(
    figure: Figure,
    { aimsFor }: StrokeMaker,
    { moveX, moveY, pointer }: Controls,
    push: number,
  ): Carry | null {
    const { carry, rink } = this;
    if (!this.canGather(figure)) return null;
    carry.waits = aimsFor.along;
    if (pointer) {
      figure.track.bear(pointer.x, pointer.y, bearing);
      carry.along = bearing.along;
      carry.lane = Math.abs(bearing.across) > STICK_LANE / 2 ? Math.sign(bearing.across) : 0;
      return carry;
    }
    const across = moveY * figure.tangentX - moveX * figure.tangentY;
    carry.lane = Math.abs(across) > HELD && rink.now > this.turnedAt + aimsFor.across ? Math.sign(across) : 0;
    if (push === 0 && carry.lane === 0) return null;
    carry.along = figure.track.nearest(rink.table.puck) + push * Math.abs(push) * CARRY_AHEAD;
    return carry;
  }
}
