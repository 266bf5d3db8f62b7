import type { Controls } from '../controls.ts';
import { BLADE_REACH } from '../geometry.ts';
import { FIGURE_REACH, type Figure, ratingSlack, TOP_SPIN } from '../physics/figure.ts';
import { Bearing } from '../physics/track.ts';
import { clamp, distance } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { type BySlot, bySlot, type Side, SLOTS } from '../sides.ts';
import { STEP_SECONDS, STEPS_PER_TICK, stepsIn } from '../time.ts';
import { HELD } from './aim.ts';
import { freshLean, GOALIE_DELAY, goalieY, LEAN_SECONDS, type Lean } from './goalie.ts';
import type { Carry } from './handling.ts';
import { attackOf } from './lanes.ts';
import { STICK_LANE } from './planner.ts';
import { EASY_SPIN, Rod } from './rod.ts';
import { nextByHand, nextToPlay } from './selection.ts';
import { laneStation, supportStation } from './stations.ts';
import { Stick } from './stick.ts';

/** A key's slide starts at this speed, so that a short press moves a little, and gains this much a second. */
const KEY_SPEED = 520;
const KEY_GAIN = 3200;
/** Skaters that are not driven follow play this late, at this share of their top speed. */
const STATION_DELAY = stepsIn(0.25);
const STATION_PACE = 0.45;
const STATION_TICKS = 5;
/** Help with a figure comes back this long after the player last turned it by hand. */
const BY_HAND = stepsIn(0.8);
/** A skater picked with the switch key is kept this long, unless a team-mate gets the puck. */
const SWITCH_HOLDS = stepsIn(1.5);
/** The direction that aimed a pass does not slide its receiver for this long, or until it changes. */
const AIM_LINGERS = stepsIn(0.55);

/** A direction across the slot only aims for this long; held longer, it takes the puck across. */
const AIM_BEFORE_DEKE = stepsIn(0.45);
/** A skater that has just been picked is kept this long, so that the mark does not flicker. */
const PICK_HOLDS = stepsIn(0.3);

/** A softer contact than this, in units a second, is only a lean on the puck. */
const NOTICED = 100;

const bearing = new Bearing();

/** One side's controls turned into the motion of its six rods. A person and the computer get the same help. */
export class Hands {
  readonly stick: Stick;
  driven: Rod;
  private readonly rink: Rink;
  private readonly side: Side;
  private readonly rods: BySlot<Rod>;
  private readonly rodList: readonly Rod[];
  private readonly team: readonly Figure[];
  private readonly held = { pass: false, shoot: false, switchSkater: false, moveX: 0.5, moveY: 0.5 };
  private readonly carry: Carry = { along: 0.5, lane: 0 };
  private push = 0.5;
  private pushedAt = 0;
  private aimsUntil = 0;
  private keptUntil = 0;
  private picksAt = 0;
  private turnedAt = 0;
  private lean: Lean = { reach: 0, offset: 0 };

  constructor(rink: Rink, side: Side) {
    this.rink = rink;
    this.side = side;
    this.stick = new Stick(rink);
    this.rods = bySlot((slot) => new Rod(rink.figure(side, slot)));
    this.rodList = SLOTS.map((slot) => this.rods[slot]);
    this.team = this.rodList.map((rod) => rod.figure);
    this.driven = this.rods.C;
  }

  /** Forgets what was going on, and leaves every figure where it stands. */
  reset(): void {
    this.stick.reset();
    this.driven = this.rods.C;
    this.aimsUntil = this.keptUntil = this.picksAt = 0;
    this.wait();
  }

  /** A step of lining up: the figures are being moved for it. */
  wait(): void {
    for (const rod of this.rodList) rod.stay();
  }

  /** Says whether the touch was one that this side had planned. */
  touched(figure: Figure, closingSpeed: number): boolean {
    const wasPlanned = this.stick.touched(figure, figure.side !== this.side && closingSpeed > NOTICED);
    if (!wasPlanned && figure.side === this.side && this.rink.table.puck.speed < NOTICED)
      this.rods[figure.slot].backOff(this.rink);
    if (wasPlanned && this.stick.passInFlight) this.aimsUntil = this.rink.now + AIM_LINGERS;
    this.picksAt = Math.min(this.picksAt, this.rink.now + (wasPlanned ? 1 : STEPS_PER_TICK));
    return wasPlanned;
  }

  /** Takes the buttons and changes of direction. It also runs before the puck is dropped. */
  read(controls: Controls): void {
    const { held, stick } = this;
    const { moveX, moveY } = controls;
    if (Math.abs(moveX - held.moveX) > HELD || Math.abs(moveY - held.moveY) > HELD) {
      held.moveX = moveX;
      held.moveY = moveY;
      this.turnedAt = this.rink.now;
      if (!stick.passInFlight) this.aimsUntil = 0;
      if (Math.abs(moveX) > HELD || Math.abs(moveY) > HELD) stick.reaim(moveX, moveY);
      if (!stick.stroke && !stick.passInFlight) stick.rethink();
    }
    if (controls.pass && !held.pass) stick.press('pass', controls);
    if (controls.shoot && !held.shoot) stick.press('shot', controls);
    if (controls.switchSkater && !held.switchSkater) {
      this.take(nextByHand(this.team, this.driven.figure, this.rink.table.puck));
      this.keptUntil = this.rink.now + SWITCH_HOLDS;
    }
    held.pass = controls.pass;
    held.shoot = controls.shoot;
    held.switchSkater = controls.switchSkater;
  }

  /** Drives all six figures one step. */
  play(controls: Controls): void {
    const { rink, stick } = this;
    if (rink.now >= this.picksAt) this.pickSkater();
    if (rink.now % STEPS_PER_TICK === 0) this.guardGoal();
    if (rink.now % (STATION_TICKS * STEPS_PER_TICK) === 0) this.takeStations();
    for (const grip of controls.grips) {
      const rod = this.rods[grip.slot];
      this.takeByHand(rod);
      rod.station = rod.figure.track.nearest(grip.slideTo);
      rod.turn(grip.turn);
      rod.grippedAt = rink.now;
    }
    const pass = stick.passInFlight ?? stick.stroke?.pass;
    for (const rod of this.rodList) {
      const { figure } = rod;
      if (figure.lifted || figure.parked) figure.drive(0, 0);
      else if (rod === this.driven && rod.grippedAt !== rink.now) this.driveSkater(controls);
      else if (stick.drive(figure)) rod.stay();
      else if (rink.now < rod.byHandUntil) rod.settle(figure.topSpeed, TOP_SPIN);
      else if (rink.now < rod.backsOffUntil) figure.drive(figure.speedTowards(rod.retreat), 0);
      else if (figure.slot === 'G' && controls.goalie !== null) {
        figure.drive(controls.goalie * attackOf(this.side) * figure.topSpeed, 0);
      } else if (figure.slot === pass?.receiver) {
        rod.station = clamp(pass.standAt, 0, figure.track.length);
        rod.settle(figure.topSpeed, EASY_SPIN);
      } else rod.settle(figure.topSpeed * (figure.slot === 'G' ? 1 : STATION_PACE), EASY_SPIN);
    }
  }

  private driveSkater(controls: Controls): void {
    const { rink, stick, driven: rod } = this;
    const { figure } = rod;
    const isAiming = rink.now < this.aimsUntil || stick.passInFlight !== null;
    const pointer = isAiming ? null : controls.pointer;
    const push = isAiming || pointer ? 0 : rod.pushFrom(controls.moveX, controls.moveY);
    if (push * this.push <= 0) this.pushedAt = rink.now;
    this.push = push;

    if (controls.spin !== 0 || controls.turn !== 0 || controls.bladeAngle !== null) {
      if (!stick.stroke) this.takeByHand(rod);
      if (controls.bladeAngle !== null) rod.face(controls.bladeAngle);
      rod.turn(controls.turn + controls.spin * EASY_SPIN * STEP_SECONDS);
    }
    const isByHand = rink.now < rod.byHandUntil && !stick.stroke;
    if (!isByHand) stick.think(figure, isAiming ? null : this.carryFor(controls, push), push);
    if (stick.drive(figure)) {
      rod.stay();
      return;
    }

    let topSpeed = figure.topSpeed;
    if (pointer) rod.station = figure.track.nearest(pointer);
    else if (push !== 0) {
      rod.station = push > 0 ? figure.track.length : 0;
      topSpeed = Math.abs(push) * Math.min(topSpeed, KEY_SPEED + KEY_GAIN * (rink.now - this.pushedAt) * STEP_SECONDS);
    } else if (stick.passInFlight) rod.station = clamp(stick.passInFlight.standAt, 0, figure.track.length);
    else if (stick.stroke && this.canGather()) rod.station = figure.track.nearest(rink.table.forecast.restingPlace);
    else rod.station = figure.along;
    // A puck too wide to be carried must not stop a held key.
    const slidesBy = push !== 0 && figure.track.gap(rink.table.puck) >= BLADE_REACH - 1;
    if (!isByHand && !slidesBy && this.canGather()) this.keepWithPuck(push === 0 && !pointer);
    if (!isByHand && rink.now < rod.backsOffUntil) rod.station = rod.retreat;
    rod.settle(topSpeed, isByHand ? TOP_SPIN : EASY_SPIN);
  }

  /** The puck is slow, and lies or will stop where the driven figure can play it. */
  private canGather(): boolean {
    const { holder, table } = this.rink;
    const { figure } = this.driven;
    return holder === figure || (holder !== null && figure.track.gap(table.forecast.restingPlace) < FIGURE_REACH);
  }

  /** Between touches the figure with the puck neither runs into it nor lets it slide away. */
  private keepWithPuck(isLeftAlone: boolean): void {
    const { driven: rod } = this;
    const { puck, forecast } = this.rink.table;
    if (isLeftAlone && puck.speed > 0 && this.rink.toucher === rod.figure) rod.station = rod.figure.track.nearest(puck);
    if (this.rink.toucher === rod.figure && rod.figure.track.gap(puck) < STICK_LANE + 8) {
      const along = rod.figure.track.nearest(puck);
      rod.station = clamp(rod.station, along - FIGURE_REACH, along + FIGURE_REACH);
    }
    rod.station = rod.shortOf(rod.shortOf(rod.station, forecast.restingPlace), puck);
    rod.facing = rod.figure.angle;
  }

  private carryFor({ moveX, moveY, pointer }: Controls, push: number): Carry | null {
    const { carry, rink } = this;
    const { figure } = this.driven;
    if (!this.canGather()) return null;
    if (pointer) {
      figure.track.bear(pointer.x, pointer.y, bearing);
      carry.along = bearing.along;
      carry.lane = Math.abs(bearing.across) > STICK_LANE / 2 ? Math.sign(bearing.across) : 0;
      return carry;
    }
    const across = moveY * figure.tangentX - moveX * figure.tangentY;
    carry.lane = Math.abs(across) > HELD && rink.now > this.turnedAt + AIM_BEFORE_DEKE ? Math.sign(across) : 0;
    if (push === 0 && carry.lane === 0) return null;
    carry.along = figure.track.nearest(rink.table.puck) + push * Math.abs(push) * 200;
    return carry;
  }

  private takeByHand(rod: Rod): void {
    if (this.rink.now >= rod.byHandUntil) rod.stay();
    if (rod === this.driven) this.stick.dropSwing();
    rod.byHandUntil = this.rink.now + BY_HAND;
  }

  private pickSkater(): void {
    const { rink, stick, driven } = this;
    this.picksAt = rink.now + STATION_TICKS * STEPS_PER_TICK;
    const mateHasPuck = rink.holder?.side === this.side && rink.toucher === rink.holder && rink.table.puck.speed < 100;
    if (stick.passInFlight) this.take(this.rods[stick.passInFlight.receiver].figure);
    else if (!stick.isSwinging && (rink.now >= this.keptUntil || mateHasPuck)) {
      this.take(nextToPlay(this.team, driven.figure, rink.table.forecast));
    }
  }

  private take(figure: Figure): void {
    if (figure === this.driven.figure) return;
    this.driven = this.rods[figure.slot];
    this.pushedAt = this.rink.now;
    this.keptUntil = this.rink.now + PICK_HOLDS;
    this.stick.dropSwing();
  }

  private guardGoal(): void {
    const { rink } = this;
    const rod = this.rods.G;
    const { figure } = rod;
    if (rink.now < rod.byHandUntil) return;
    const slack = ratingSlack(figure.ratings.reflexes);
    if (rink.now % stepsIn(LEAN_SECONDS) === 0) this.lean = freshLean(rink.random, slack);
    const seen = rink.puckSeen(stepsIn(GOALIE_DELAY * slack));
    rod.station = figure.track.nearest({ x: figure.x, y: goalieY(this.side, seen, this.lean) });
    this.standReady(rod);
  }

  private takeStations(): void {
    const { rink } = this;
    const seen = rink.puckSeen(STATION_DELAY);
    const owner = rink.holder ?? rink.toucher;
    for (const rod of this.rodList) {
      const { figure } = rod;
      if (figure.slot === 'G' || rink.now < rod.byHandUntil) continue;
      if (rod !== this.driven) {
        const station =
          owner?.side === this.side
            ? supportStation(rink, figure, seen, owner)
            : laneStation(rink.frame, this.side, figure.slot, seen, 'shot');
        rod.station = clamp(station, 0, figure.track.length);
      }
      this.standReady(rod);
    }
  }

  /** Blade up the ice; and a figure that is not driven leaves a slow puck alone. */
  private standReady(rod: Rod): void {
    const { puck } = this.rink.table;
    if (distance(rod.figure, puck) < FIGURE_REACH + 20) rod.facing = rod.figure.angle;
    else rod.face(this.side === 'home' ? 0 : Math.PI);
    if (rod !== this.driven && puck.speed < 200) rod.station = rod.shortOf(rod.station, puck);
  }
}
