import type { Controls } from '../controls.ts';
import { FIGURE_REACH, type Figure, ratingSlack } from '../physics/figure.ts';
import { distance, length } from '../plane.ts';
import type { Rink } from '../rink.ts';
import type { AimLine, StrokeEvent, StrokeKind, StrokeView, Timing } from '../stroke.ts';
import { stepsIn } from '../time.ts';
import { angleTo, type Heading, type Intent } from './aim.ts';
import { Balance, WILD_AFTER, WILD_DISTANCE } from './balance.ts';
import { Blade, GATHER_RANGE, TRAP_SPEED } from './blade.ts';
import { type Carry, planCollect } from './handling.ts';
import { powerAt, releasePoint, sweetnessOf, timingOf } from './one-timer.ts';
import type { Pass } from './passes.ts';
import { gapAtHand, type Meeting, meetingOf, planStrike, speedOf, trace } from './strike.ts';
import type { StrokeMaker } from './stroke-maker.ts';
import { intentFor, WindUp } from './wind-up.ts';

/** The most that a tap, a full wind-up or a flush one-timer, and a scuffed one stray, in radians. */
const TAP_STRAY = 0.06;
const TRUE_STRAY = 0.025;
const SCUFFED_STRAY = 0.15;
/** A whiff swings for this long at this many radians a second, and then the figure reels until it has its balance. */
const WHIFF_SWING = stepsIn(0.1);
const WHIFF_SPIN = 26;
const REELING_SPIN = 11;
/** A release this soon after a running puck went by is a late one-timer. */
const JUST_MISSED = [0.04, 0.08, 0.12, 0.16, 0.2, 0.24, 0.28, 0.32].map(stepsIn);
const PASSING_SPEED = 450;
/** The most touches that laying a received puck ready may take. */
const MOST_COLLECTING = 3;

/**
 * ready ──button down──▶ windUp ──button up──▶ strike ──touch──▶ ready
 *                          └──button up, and no puck to meet──▶ whiff ──▶ ready
 */
type State =
  | { name: 'ready' }
  | { name: 'windUp'; windUp: WindUp }
  | { name: 'strike'; pass: Pass | null }
  | { name: 'whiff'; figure: Figure; since: number; until: number; way: number };

const READY: State = { name: 'ready' };

/** The Standard stick. The player says when and where; it finds only how the real blade has to swing for that. */
export class Stick implements StrokeMaker {
  readonly blade: Blade;
  readonly aimsFor = { along: stepsIn(0.12), across: stepsIn(0.18) };
  readonly view: StrokeView = { state: 'ready', kind: 'pass', slot: 'C', power: 0, angle: 0, isBent: false };
  private state = READY;
  private readonly heading: Heading = { moveX: 0, moveY: 0, pointer: null };
  readonly balance = new Balance();
  private wasDown = false;
  private puckNearAt = 0;
  private wasPressedWildly = false;
  /** After a wind-up is called off, the buttons have to come up before another. */
  private isCalledOff = false;
  private collectingLeft = MOST_COLLECTING;
  private readonly rink: Rink;
  private readonly tell: (event: StrokeEvent) => void;

  constructor(rink: Rink, tell: (event: StrokeEvent) => void) {
    this.rink = rink;
    this.tell = tell;
    this.blade = new Blade(rink);
  }

  get isStroking(): boolean {
    return this.state.name !== 'ready';
  }

  get isWindingUp(): boolean {
    return this.state.name === 'windUp';
  }

  get keepsSkater(): boolean {
    const { state } = this;
    return state.name === 'windUp' ? state.windUp.hasPuck : this.isStroking || this.blade.purpose !== null;
  }

  get intendedPass(): Pass | null {
    return this.state.name === 'strike' ? this.state.pass : null;
  }

  reset(): void {
    this.enter(READY);
    this.blade.reset();
    this.collectingLeft = MOST_COLLECTING;
  }

  read(controls: Controls, figure: Figure, isLive: boolean): void {
    const { state, heading, wasDown } = this;
    const isDown = controls.pass || controls.shoot;
    this.wasDown = isDown;
    const { now, holder, table } = this.rink;
    if (holder?.side === figure.side || distance(figure, table.puck) < WILD_DISTANCE) this.puckNearAt = now;
    if (isDown && !wasDown) this.wasPressedWildly = now > this.puckNearAt + WILD_AFTER;
    this.isCalledOff &&= isDown;
    heading.moveX = controls.moveX;
    heading.moveY = controls.moveY;
    heading.pointer = controls.pointer;
    if (!isLive) {
      this.enter(READY);
      return;
    }
    switch (state.name) {
      case 'ready':
        if (isDown && !this.isCalledOff) this.windUp(controls, figure);
        break;
      case 'windUp':
        if (controls.switchSkater) this.callOff();
        else if (state.windUp.kind === 'pass' ? controls.pass : controls.shoot) state.windUp.steer(controls);
        else this.release(state.windUp, figure);
        break;
      case 'strike':
        if (this.blade.purpose !== 'stroke') this.enter(READY);
        break;
      case 'whiff':
        if (wasDown && !isDown && this.rink.holder !== figure) this.whiff(figure);
        else if (this.rink.now >= state.until) this.enter(READY);
        break;
    }
  }

  changeSkater(): void {
    this.blade.drop();
    this.collectingLeft = MOST_COLLECTING;
    if (this.state.name === 'windUp') this.state.windUp.startAfresh();
  }

  think(figure: Figure, carry: Carry | null, slide: number): void {
    const { blade, state } = this;
    blade.review();
    if (state.name === 'windUp') {
      const { windUp } = state;
      windUp.prepare(figure, blade);
      if (windUp.shows) this.show(windUp, figure);
    }
    if (state.name !== 'ready' || blade.purpose || !blade.mayPlan) return;
    blade.rest();
    if (blade.hasJustStruck(figure)) return;
    const { table, holder } = this.rink;
    const isNear = blade.isNearPuck(figure);
    // Once the player has moved the puck, it stays where the player put it.
    if (carry && isNear) this.collectingLeft = 0;
    const isCollecting = this.collectingLeft > 0 && holder === figure && isNear;
    const isRunning = table.puck.speed >= TRAP_SPEED && this.rink.toucher !== figure;
    const isGettingAway =
      table.puck.speed >= TRAP_SPEED && gapAtHand(figure, table.forecast.restingPlace) > FIGURE_REACH;
    if ((carry && isNear) || isCollecting || isRunning || isGettingAway)
      blade.handle(figure, carry, slide, planCollect);
    if (isCollecting && !blade.purpose && table.puck.speed === 0 && figure.isStill) this.collectingLeft = 0;
  }

  drive(figure: Figure, isDriven: boolean): boolean {
    const { state } = this;
    if (state.name === 'whiff' && figure === state.figure) {
      const { now, table } = this.rink;
      const isClear = distance(figure, table.puck) > GATHER_RANGE;
      const spin = now < state.since + WHIFF_SWING ? WHIFF_SPIN : isClear ? REELING_SPIN : 0;
      figure.drive(0, state.way * spin, figure.wrist);
      return true;
    }
    if (this.blade.drive(figure)) return true;
    const standsDrawnBack = isDriven && state.name === 'windUp' && state.windUp.hasPuck;
    if (standsDrawnBack) figure.drive(0, 0, figure.wrist);
    return standsDrawnBack;
  }

  touched(figure: Figure, isSurprise: boolean): boolean {
    const { state, view } = this;
    const purpose = this.blade.touched(figure, isSurprise);
    if (purpose === 'handling') this.collectingLeft--;
    else if (purpose || isSurprise) this.collectingLeft = MOST_COLLECTING;
    if (purpose === 'stroke' && state.name === 'strike') {
      this.blade.passInFlight = state.pass;
      this.tell({ kind: 'stroke', ...figure.identity, stroke: view.kind, power: view.power });
      this.enter(READY);
    }
    return purpose !== null;
  }

  /** It changes nothing, so the picture may ask as often as it likes. */
  aimLines(figure: Figure): AimLine[] {
    const { state, rink } = this;
    const meeting = meetingOf(figure, rink.table);
    if (!meeting) return [];
    const windUp = state.name === 'windUp' ? state.windUp : null;
    const isUndecided = this.view.state === 'ready' && meeting.dueIn === null;
    return (['pass', 'shot'] as const).flatMap((kind) => {
      if (kind === windUp?.kind)
        return this.lineOf(kind, figure, meeting, windUp.intent(figure, meeting), windUp.power);
      if (!isUndecided) return [];
      return this.lineOf(kind, figure, meeting, intentFor(rink, kind, figure, meeting.from, this.heading), 0);
    });
  }

  private lineOf(kind: StrokeKind, figure: Figure, meeting: Meeting, intent: Intent, power: number): AimLine[] {
    const strike = planStrike(figure, this.rink.table, meeting, intent, powerAt(meeting, kind, power));
    if (!strike && meeting.dueIn === null) return [];
    const asked = {
      from: meeting.from,
      angle: angleTo(meeting.from, intent.target),
      speed: speedOf(figure, intent, power),
    };
    const { from, angle, speed } = strike ?? asked;
    const pass = strike ? strike.pass : intent.pass;
    return [
      {
        kind,
        points: trace(from, angle, speed, pass),
        receiver: pass?.receiver ?? null,
        releaseAt: releasePoint(meeting, this.rink.table.forecast),
        isBent: strike?.isBent ?? false,
      },
    ];
  }

  private windUp(controls: Controls, figure: Figure): void {
    const windUp = new WindUp(this.rink, controls.shoot ? 'shot' : 'pass', figure, this.balance);
    windUp.steer(controls);
    this.blade.drop();
    // Not `enter`: the view stays as it is until the wind-up shows.
    this.state = { name: 'windUp', windUp };
  }

  private show({ kind, power, angle, isBent, isReadable }: WindUp, { side, slot }: Figure): void {
    Object.assign(this.view, { state: 'windUp', kind, slot, power, angle, isBent });
    this.rink.shotAims[side] = isReadable ? angle : null;
  }

  private callOff(): void {
    this.isCalledOff = true;
    this.blade.drop();
    this.enter(READY);
  }

  private release(windUp: WindUp, figure: Figure): void {
    const { table, random } = this.rink;
    Object.assign(this.view, { kind: windUp.kind, slot: figure.slot });
    const meeting = meetingOf(figure, table);
    const intent = meeting && windUp.follow(figure, meeting);
    const power = meeting ? powerAt(meeting, windUp.kind, windUp.power) : 0;
    const stray = (random() - random()) * mostStrayAt(meeting, windUp.power) * ratingSlack(figure.ratings.control);
    const strike = intent && planStrike(figure, table, meeting, intent, power, stray);
    const timing = this.timingAt(figure, meeting, strike !== null);
    if (timing) this.tell({ kind: 'oneTimer', ...figure.identity, timing });
    if (!strike) {
      this.whiff(figure, timing);
      return;
    }
    this.blade.start(figure, 'stroke', strike.swing);
    Object.assign(this.view, { power, angle: strike.angle, isBent: strike.isBent });
    this.enter({ name: 'strike', pass: strike.pass });
  }

  /** Null unless the stroke is at a running puck. */
  private timingAt(figure: Figure, meeting: Meeting | null, connects: boolean): Timing | null {
    const timing = meeting && timingOf(meeting, connects);
    if (timing || connects) return timing;
    const wentBy = JUST_MISSED.some((steps) => {
      const puck = this.rink.puckSeen(steps);
      return length(puck.vx, puck.vy) > PASSING_SPEED && gapAtHand(figure, puck) < FIGURE_REACH;
    });
    return wentBy ? 'late' : null;
  }

  /** The blade sweeps away from the puck's side, or a swing at nothing would be a way to hit it. */
  private whiff(figure: Figure, timing: Timing | null = null): void {
    const { puck } = this.rink.table;
    const way = Math.sin(angleTo(figure, puck) - figure.angle) > 0 ? -1 : 1;
    this.blade.drop();
    this.tell({ kind: 'whiff', ...figure.identity });
    const { now, table } = this.rink;
    const isWild = !timing && this.wasPressedWildly && !meetingOf(figure, table);
    this.enter({ name: 'whiff', figure, since: now, until: now + this.balance.lose(now, isWild), way });
  }

  private enter(state: State): void {
    this.state = state;
    this.view.state = state.name;
  }
}

function mostStrayAt(meeting: Meeting | null, power: number): number {
  const sweetness = meeting && sweetnessOf(meeting);
  const worst = sweetness === null ? TAP_STRAY : SCUFFED_STRAY;
  return worst + (TRUE_STRAY - worst) * (sweetness ?? power);
}
