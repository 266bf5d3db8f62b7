import { recognise } from '../../combinations/recognise.ts';
import { GOAL_DEPTH, GOAL_LINE_X, GOAL_WIDTH } from '../geometry.ts';
import { isInGoal } from '../physics/boards.ts';
import type { Figure } from '../physics/figure.ts';
import { glideToEnd } from '../physics/forecast.ts';
import type { Puck } from '../physics/puck.ts';
import { distance, length } from '../plane.ts';
import type { GoalPlay, Play } from '../record.ts';
import { opponentOf, type Side, type Slot } from '../sides.ts';
import type { Spell } from './spell.ts';

/** Contacts by one figure within this many seconds are one touch. */
const ONE_TOUCH = 0.03;
/** A stop counts once the puck has stayed out for this many seconds. */
const STOP_HOLDS = 0.1;
/** A puck that arrives slower than this was not shot first time, in units a second. */
const FIRST_TIME_SPEED = 300;
/** A puck that is slower than this, in units a second, is under control. */
const HANDLED_SPEED = 600;
/** A puck that goes less than this many units from one figure to the next is pinched between them, and no shot. */
const PINCHED = 8;

type Shot = Pick<GoalPlay, 'side' | 'slot' | 'x' | 'y' | 'speed' | 'oneTimer'>;

/** The side that scores if nothing touches this puck again. */
function scorerIfLeft(puck: Puck): Side | null {
  const end = glideToEnd(puck);
  if (!isInGoal(end)) return null;
  return end.x > 0 ? 'home' : 'away';
}

/** Reads goals, assists, saves, blocks and face-offs from the puck's touches. */
export class Scorer {
  /** Since the puck was dropped. */
  spells: Spell[] = [];
  private stop: { stopper: Figure; shot: Shot; at: number } | null = null;
  private faceOffIsOpen = false;
  private readonly puck: Puck;
  private readonly write: (play: Play) => void;

  constructor(puck: Puck, write: (play: Play) => void) {
    this.puck = puck;
    this.write = write;
  }

  puckDropped(isFaceOff: boolean): void {
    this.spells = [];
    this.stop = null;
    this.faceOffIsOpen = isFaceOff;
  }

  /** `shotsCount` is false just after a face-off, when no goal would. */
  touched(figure: Figure, before: Puck, played: boolean, seconds: number, shotsCount: boolean): void {
    const { x, y, vx, vy } = this.puck;
    const contact = { x, y, vx, vy, endedAt: seconds, wentBehindGoal: false };
    const handled = before.speed < HANDLED_SPEED ? [{ x, y, seconds }] : [];
    if (this.faceOffIsOpen) this.write({ kind: 'faceOffWon', seconds, side: figure.side });
    this.faceOffIsOpen = false;
    const last = this.spells.at(-1);
    if (last?.figure === figure) {
      if (seconds - (last.handled.at(-1)?.seconds ?? -Infinity) >= ONE_TOUCH) last.handled.push(...handled);
      Object.assign(last, contact);
      last.played ||= played;
      last.firstTime &&= seconds - last.beganAt < ONE_TOUCH;
      return;
    }
    const wasGoingIn = scorerIfLeft(before);
    if (wasGoingIn !== this.stop?.shot.side) this.confirmStop(seconds);
    this.stop = null;
    const attackers = opponentOf(figure.side);
    const isPinched = last !== undefined && distance(last, before) < PINCHED;
    if (
      shotsCount &&
      !isPinched &&
      wasGoingIn === attackers &&
      (figure.slot === 'G' || last?.figure.side === attackers)
    ) {
      this.stop = { stopper: figure, shot: this.shotBy(attackers), at: seconds };
    }
    const firstTime = played && last?.figure.side === figure.side && before.speed > FIRST_TIME_SPEED;
    this.spells.push({ figure, beganAt: seconds, ...contact, handled, played, firstTime, wasGoingIn });
  }

  /** Writes down a save or a block once it is plain that the puck stays out. */
  review(seconds: number, isStoppage: boolean): void {
    const { stop, puck } = this;
    const last = this.spells.at(-1);
    if (last && Math.abs(puck.x) > GOAL_LINE_X + GOAL_DEPTH && Math.abs(puck.y) < GOAL_WIDTH)
      last.wentBehindGoal = true;
    if (!stop || (!isStoppage && seconds - stop.at < STOP_HOLDS)) return;
    if (scorerIfLeft(this.puck) !== stop.shot.side) this.confirmStop(seconds);
  }

  goalFor(side: Side): Omit<GoalPlay, 'seconds' | 'clip'> {
    this.stop = null;
    const scoring = this.spells.findLastIndex(({ figure }) => figure.side === side);
    const lastSkater = this.spells.findLast(({ figure }) => figure.slot !== 'G' || figure.side === side);
    const ownGoal =
      !!lastSkater && lastSkater.figure.side !== side && lastSkater.played && lastSkater.wasGoingIn !== side;
    const shot = this.shotBy(side);
    const combination = ownGoal ? undefined : recognise(this.spells.slice(0, scoring + 1), side);
    return {
      kind: 'goal',
      ...shot,
      assists: this.assistsBefore(scoring),
      ownGoal,
      oneTimer: shot.oneTimer && !ownGoal,
      ...(combination && { combination }),
    };
  }

  private assistsBefore(scoring: number): Slot[] {
    const scorer = this.spells[scoring]?.figure;
    const assists: Slot[] = [];
    for (const { figure, played } of this.spells.slice(0, Math.max(0, scoring)).reverse()) {
      if (figure.side !== scorer?.side) {
        if (figure.slot !== 'G' || played) break;
      } else if (figure !== scorer && !assists.includes(figure.slot)) assists.push(figure.slot);
      if (assists.length === 2) break;
    }
    return assists;
  }

  private shotBy(side: Side): Shot {
    const spell = this.spells.findLast(({ figure }) => figure.side === side);
    const { x, y, vx, vy } = spell ?? this.spells.at(-1) ?? this.puck;
    return {
      side,
      slot: spell?.figure.slot ?? null,
      x: Math.round(x),
      y: Math.round(y),
      speed: Math.round(length(vx, vy)),
      oneTimer: spell?.firstTime ?? false,
    };
  }

  private confirmStop(seconds: number): void {
    if (!this.stop) return;
    const { stopper, shot } = this.stop;
    this.stop = null;
    if (stopper.slot === 'G') this.write({ kind: 'save', seconds, ...shot });
    else this.write({ kind: 'block', seconds, side: stopper.side, slot: stopper.slot });
  }
}
