import type { Controls, Way } from '../controls.ts';
import { type Figure, TOP_SPIN } from '../physics/figure.ts';
import { clamp } from '../plane.ts';
import type { Rink } from '../rink.ts';
import type { Share } from '../seats.ts';
import { type BySlot, bySlot, type Side, SLOTS } from '../sides.ts';
import type { StrokeEvent } from '../stroke.ts';
import { STEPS_PER_TICK, stepsIn } from '../time.ts';
import { HELD } from './aim.ts';
import { AssistedStick } from './assisted-stick.ts';
import { Formation, STATION_PACE } from './formation.ts';
import { Handles } from './handles.ts';
import { attackOf } from './lanes.ts';
import { EASY_SPIN, Rod } from './rod.ts';
import { nextByHand, nextToPlay } from './selection.ts';
import { Skater } from './skater.ts';
import { Stick } from './stick.ts';
import type { StrokeMaker } from './stroke-maker.ts';

/** A skater picked with the switch key is kept this long, unless a team-mate gets the puck. */
const SWITCH_HOLDS = stepsIn(1.5);
const PICK_EVERY = stepsIn(0.1);
/** A skater that has just been picked is kept this long, so that the mark does not flicker. */
const PICK_HOLDS = stepsIn(0.3);

/** A softer contact than this, in units a second, is only a lean on the puck. */
const NOTICED = 100;

/** One player's hands on a side's six rods, or in doubles on three: they turn the controls into the figures' motion. */
export class Hands {
  readonly standard: Stick;
  readonly assisted: AssistedStick;
  /** That of the way that is being played. */
  stick: StrokeMaker;
  readonly handles: Handles;
  way: Way = 'assisted';
  driven: Rod;
  private readonly rink: Rink;
  private readonly side: Side;
  private readonly rods: BySlot<Rod>;
  private readonly rodList: readonly Rod[];
  private readonly lead: Rod;
  private readonly team: readonly Figure[];
  private readonly held = { switchSkater: false, moveX: 0, moveY: 0 };
  private readonly skater: Skater;
  private readonly formation: Formation;
  private keptUntil = 0;
  private picksAt = 0;

  constructor(rink: Rink, side: Side, share: Share, tell: (event: StrokeEvent) => void) {
    this.rink = rink;
    this.side = side;
    this.standard = new Stick(rink, tell);
    this.stick = this.assisted = new AssistedStick(rink);
    this.rods = bySlot((slot) => new Rod(rink.figure(side, slot)));
    this.rodList = SLOTS.filter((slot) => share.includes(slot)).map((slot) => this.rods[slot]);
    this.handles = new Handles(rink, side, share);
    this.skater = new Skater(rink);
    this.formation = new Formation(rink, side, this.rods);
    this.team = this.rodList.map((rod) => rod.figure);
    this.driven = this.lead = this.rods[share[0]];
  }

  /** Forgets what was going on, and leaves every figure where it stands. */
  reset(): void {
    this.stick.reset();
    this.driven = this.lead;
    this.handles.reset();
    this.skater.reset();
    this.formation.reset();
    this.keptUntil = this.picksAt = 0;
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
    if (wasPlanned && this.stick.blade.passInFlight) this.skater.passLeft();
    this.picksAt = Math.min(this.picksAt, this.rink.now + (wasPlanned ? 1 : STEPS_PER_TICK));
    return wasPlanned;
  }

  /** A pass to one of these rods is this player's to receive, though the partner made it. */
  takePassFrom({ stick: { blade } }: Hands): void {
    const pass = blade.passInFlight;
    if (!pass || !this.rodList.includes(this.rods[pass.receiver])) return;
    this.stick.blade.passInFlight = pass;
    blade.passInFlight = null;
    this.picksAt = this.rink.now;
  }

  /** Takes the buttons and changes of direction. It also runs before the puck is dropped. */
  read(controls: Controls, isLive: boolean): void {
    if (controls.way !== this.way) this.changeWay(controls.way);
    const { held, stick } = this;
    const { moveX, moveY } = controls;
    if (Math.abs(moveX - held.moveX) > HELD || Math.abs(moveY - held.moveY) > HELD) {
      held.moveX = moveX;
      held.moveY = moveY;
      this.skater.directionChanged(stick);
    }
    const wasWindingUp = this.standard.isWindingUp;
    if (this.way !== 'rods') stick.read(controls, this.driven.figure, isLive);
    // During a wind-up the switch key only calls it off.
    if (controls.switchSkater && !held.switchSkater && !wasWindingUp) {
      this.take(nextByHand(this.team, this.driven.figure, this.rink.table.puck));
      this.keptUntil = this.rink.now + SWITCH_HOLDS;
    }
    held.switchSkater = controls.switchSkater;
  }

  /** Drives its figures one step. */
  play(controls: Controls): void {
    const { rink, stick } = this;
    if (rink.now >= this.picksAt) this.pickSkater();
    if (controls.goalie !== null) this.formation.leaveGoalie();
    const isRods = this.way === 'rods';
    if (isRods) this.handles.feel(controls, this.driven.figure);
    this.formation.update(this.driven, this.standard.view.state === 'whiff', this.standard.balance);
    for (const grip of controls.grips) {
      const rod = this.rods[grip.slot];
      rod.takeByHand(rink.now);
      if (rod === this.driven) stick.blade.drop();
      rod.station = rod.figure.track.nearest(grip.slideTo);
      rod.turn(grip.turn);
      rod.grippedAt = rink.now;
    }
    const pass = stick.blade.passInFlight ?? stick.intendedPass;
    for (const rod of this.rodList) {
      const { figure } = rod;
      if (figure.lifted || figure.parked) figure.drive(0, 0);
      else if (isRods && rod.grippedAt === rink.now) rod.settle(Infinity, Infinity, figure.wrist);
      else if (isRods && this.handles.drive(figure, controls)) rod.stay();
      else if (rod === this.driven && rod.grippedAt !== rink.now) this.skater.drive(rod, stick, controls);
      else if (stick.drive(figure, false)) rod.stay();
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

  private changeWay(way: Way): void {
    this.stick.reset();
    this.handles.reset();
    this.way = way;
    this.stick = way === 'assisted' ? this.assisted : this.standard;
  }

  private pickSkater(): void {
    const { rink, stick, driven } = this;
    this.picksAt = rink.now + PICK_EVERY;
    const mateHasPuck = rink.holder?.side === this.side && rink.toucher === rink.holder && rink.table.puck.speed < 100;
    const { passInFlight } = stick.blade;
    if (passInFlight) this.take(this.rods[passInFlight.receiver].figure);
    else if (!stick.keepsSkater && !this.handles.keepsSkater && (rink.now >= this.keptUntil || mateHasPuck)) {
      this.take(nextToPlay(this.team, driven.figure, rink.table.forecast));
    }
  }

  private take(figure: Figure): void {
    if (figure === this.driven.figure) return;
    this.driven = this.rods[figure.slot];
    this.skater.startAfresh();
    this.keptUntil = this.rink.now + PICK_HOLDS;
    this.stick.changeSkater();
  }
}
