import type { Controls } from '../controls.ts';
import { GOAL_LINE_X, type Point } from '../geometry.ts';
import type { Figure } from '../physics/figure.ts';
import { clamp, FRACTION, length, shortTurn } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { SKATERS } from '../sides.ts';
import type { StrokeKind } from '../stroke.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { angleTo, HELD, type Heading, type Intent, intentOf, turned } from './aim.ts';
import type { Balance } from './balance.ts';
import type { Blade } from './blade.ts';
import { planQuickSetUp } from './handling.ts';
import { attackOf } from './lanes.ts';
import type { Pass } from './passes.ts';
import { momentsInReach } from './planner.ts';
import { type Meeting, meetingOf, planBackswing, speedOf } from './strike.ts';

/** A button that is held no longer than this is tapped, and this long makes a full wind-up. In seconds. */
export const TAP_SECONDS = 0.12;
export const FULL_WIND_UP_SECONDS = 0.6;
/** How long a press shows nothing. A goalie who saw each pass coming would stop a well-timed one-timer as often as a bad one. */
const HIDDEN: Record<StrokeKind, number> = { shot: stepsIn(TAP_SECONDS), pass: stepsIn(0.22) };
const LOOK_EVERY = stepsIn(0.04);
/** Fingers leave keys one after another, so a direction that is let go changes the aim only after this long. */
const LET_GO = stepsIn(0.1);
/** How fast a spin key turns the line, in radians a second, and the share of a wheel's turn that does. */
const TRIM_RATE = 0.9;
const TRIM_BY_WHEEL = 0.1;
/** The blade follows a line that has moved by more than this, in radians. */
const REAIM = 0.04;
/** Where the blade cannot get behind the puck, it draws back for one of these ways instead, in radians. */
const BENDS = [0.2, -0.2, 0.5, -0.5, 0.95, -0.95, 1.6, -1.6];
/** Swinging a shot's line this many units along the goal line loses a whole wind-up. */
const FEINT = 110;
const MOST_SET_UPS = 3;
/** How far a dizzy shot's line sways each way, in radians. */
const DIZZY_LINE = 0.7;

/** A button that is down: its aim, its power, and getting the figure behind the puck. */
export class WindUp {
  readonly kind: StrokeKind;
  /** As of the last look: the way that the puck is to go, and whether it can. */
  angle = FRACTION;
  isBent = false;
  pass: Pass | null = null;
  /** The puck lies by the figure, or is on its way there. */
  hasPuck = false;
  /** It is a shot at a slow puck, so that the blade shows where it will go. */
  isReadable = false;
  private readonly rink: Rink;
  private readonly balance: Balance;
  private readonly pressedAt: number;
  /** When its power began to grow. A feint puts this later. */
  private since: number;
  private aimedAt: Point | null = null;
  private readonly heading: Heading = { moveX: 0, moveY: 0, pointer: null };
  private heldAt = 0;
  private trim = 0;
  private looksAt = 0;
  private setUps = 0;
  /** What the blade has been drawn back for. */
  private drawn: { angle: number; bend: number; disturbances: number; isFully: boolean } | null = null;

  constructor(rink: Rink, kind: StrokeKind, figure: Figure, balance: Balance) {
    this.rink = rink;
    this.balance = balance;
    this.kind = kind;
    this.pressedAt = this.since = rink.now;
    this.angle = figure.side === 'home' ? 0 : Math.PI;
  }

  /** Others can tell which stroke is coming. */
  get shows(): boolean {
    return this.rink.now > this.pressedAt + HIDDEN[this.kind];
  }

  get power(): number {
    const seconds = (this.rink.now - this.since) * STEP_SECONDS;
    return clamp((seconds - TAP_SECONDS) / (FULL_WIND_UP_SECONDS - TAP_SECONDS), 0, 1);
  }

  /** The aim stays where it was last put. */
  steer({ moveX, moveY, pointer, spin, turn }: Controls): void {
    const { heading } = this;
    const { now } = this.rink;
    this.trim += spin * TRIM_RATE * STEP_SECONDS + turn * TRIM_BY_WHEEL;
    if (pointer) heading.pointer = { x: pointer.x, y: pointer.y };
    if (length(moveX, moveY) <= HELD) return;
    const isLetGo = isEased(moveX, heading.moveX) && isEased(moveY, heading.moveY);
    const isSame = moveX === heading.moveX && moveY === heading.moveY;
    if (isLetGo && !isSame && now < this.heldAt + LET_GO) return;
    heading.moveX = moveX;
    heading.moveY = moveY;
    heading.pointer = pointer && heading.pointer;
    this.heldAt = now;
  }

  intent(figure: Figure, { from }: Meeting): Intent {
    const sway = this.kind === 'shot' ? DIZZY_LINE * this.balance.sway(this.rink.now) : 0;
    return turned(intentFor(this.rink, this.kind, figure, from, this.heading), from, this.trim + sway);
  }

  /** The same, and a shot pays in power for as far as its line has been swung: a feint cannot be a hard shot too. */
  follow(figure: Figure, meeting: Meeting): Intent {
    const { from } = meeting;
    const { now } = this.rink;
    const intent = this.intent(figure, meeting);
    if (this.kind === 'shot' && this.aimedAt) {
      const swung = Math.abs(shortTurn(angleTo(from, intent.target) - angleTo(from, this.aimedAt)));
      const lost = (swung * Math.abs(attackOf(figure.side) * GOAL_LINE_X - from.x)) / FEINT;
      const full = stepsIn(FULL_WIND_UP_SECONDS);
      this.since = Math.min(now, Math.max(this.since, now - full) + Math.round(lost * full));
    }
    this.aimedAt = intent.target;
    return intent;
  }

  /** Another figure takes the stroke over. */
  startAfresh(): void {
    this.drawn = this.aimedAt = null;
    this.looksAt = 0;
  }

  /** Gets the figure behind the puck and draws its blade back, or first taps an awkward puck into place. */
  prepare(figure: Figure, blade: Blade): void {
    const { table, now } = this.rink;
    if (now < this.looksAt) return;
    this.looksAt = now + LOOK_EVERY;
    const meeting = meetingOf(figure, table);
    this.hasPuck = meeting !== null;
    this.isReadable = this.kind === 'shot' && meeting?.dueIn === null;
    this.pass = null;
    if (!meeting) return;
    const intent = this.follow(figure, meeting);
    const angle = angleTo(meeting.from, intent.target);
    const { drawn, power } = this;
    const isDrawn = drawn?.disturbances === table.disturbances && Math.abs(shortTurn(angle - drawn.angle)) < REAIM;
    const drawBack = (bend: number, fullIn = 0): boolean => {
      const swing = planBackswing(figure, table, meeting, intent, {
        power: fullIn ? 1 : power,
        bend,
        leastSteps: fullIn,
      });
      blade.start(figure, 'backswing', swing);
      if (swing) this.drawn = { angle, bend, disturbances: table.disturbances, isFully: fullIn > 0 || power === 1 };
      return swing !== null;
    };
    if (blade.purpose === 'handling') this.isBent = true;
    else if (isDrawn && (drawn.bend === 0 || blade.purpose || table.puck.speed === 0)) {
      const fullIn = this.since + stepsIn(FULL_WIND_UP_SECONDS) - now;
      if (!blade.purpose && !drawn.isFully) drawBack(drawn.bend, Math.max(1, fullIn));
    } else {
      this.drawn = null;
      this.isBent = !drawBack(0);
      if (this.isBent && meeting.dueIn === null && !this.setUp(figure, blade, intent))
        BENDS.some((bend) => drawBack(bend));
    }
    this.angle = angle + (this.drawn?.bend ?? 0);
    this.pass = intent.pass;
  }

  private setUp(figure: Figure, blade: Blade, intent: Intent): boolean {
    const { table } = this.rink;
    // A puck that was just tapped into place is left to get there.
    if (this.setUps > 0 && table.puck.speed > 0) return true;
    if (this.setUps === MOST_SET_UPS) return false;
    const delivery = { target: intent.target, speed: speedOf(figure, intent, 0) * 0.7 };
    const swing = planQuickSetUp(figure, table, momentsInReach(figure, table), delivery);
    blade.start(figure, 'handling', swing);
    if (swing) this.setUps++;
    return swing !== null;
  }
}

export function intentFor(
  rink: Rink,
  kind: StrokeKind,
  { side, slot }: Figure,
  from: Meeting['from'],
  heading: Heading,
): Intent {
  const mates = SKATERS.filter((mate) => !rink.figure(side, mate).lifted);
  return intentOf(kind, { frame: rink.frame, side, slot, from, mates }, heading);
}

/** Whether an axis is where it was, or on its way back to the middle. */
function isEased(now: number, before: number): boolean {
  return now * before >= 0 && Math.abs(now) <= Math.abs(before);
}
