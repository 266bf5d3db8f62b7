import { GOAL_WIDTH } from '../geometry.ts';
import { GOALIE_X } from '../hands/goalie.ts';
import { attackOf } from '../hands/lanes.ts';
import { bySlot, opponentOf, type Side, type Slot } from '../sides.ts';
import { stepsIn } from '../time.ts';
import type { MatchView } from '../view.ts';

/** A puck that comes at the goal faster than this is a shot, in units a second, and is noted this far in front of the goalie. */
const SHOT_SPEED = 700;
const NOTED_OUT = 110;
/** A puck that goes in this soon after a shot went in by that shot. */
const SAME_PLAY = stepsIn(0.5);
/** What a shot and a goal add to a lane's weight, and the share of the other lanes' weight that a goal leaves. */
const SHOT_WEIGHT = 0.25;
const GOAL_WEIGHT = 1;
const KEPT = 0.8;
/** A shot that ends this many units from where it was first wound up for was a feint. */
const FEINT = 55;

/** What one opposing figure has done with the puck in this match. */
export interface Habit {
  /** Where its plays reach the goalie's slot. */
  y: number;
  /** The share of them that a team-mate finished. */
  passing: number;
  /** Goals' worth of evidence. */
  weight: number;
  /** It has scored by showing one corner and shooting at the other, so its wind-up is no longer believed. */
  feints: boolean;
}

/** How a side has been attacked, as anyone at the table would remember it. */
export class Memory {
  readonly habits = bySlot((): Habit => ({ y: 0, passing: 0, weight: 0, feints: false }));
  private readonly view: MatchView;
  private readonly side: Side;
  private conceded: number;
  private steps = 0;
  /** The opponent who last had the puck, and the latest shot that came of it. */
  private maker: Slot | null = null;
  private shot: { maker: Slot; y: number; isPass: boolean; isFeint: boolean; at: number } | null = null;
  /** Where the latest wind-up first pointed, at the goalie's slot. */
  private shownY: number | null = null;
  private wasWoundUp = false;

  constructor(view: MatchView, side: Side) {
    this.view = view;
    this.side = side;
    this.conceded = view.score[opponentOf(side)];
  }

  /** Called at every step, because a hard shot is over between two looks. */
  watch(): void {
    const { view, side } = this;
    const { holder, puck, puckVelocity } = view;
    const rival = opponentOf(side);
    const isFresh = this.shot !== null && this.steps - this.shot.at < SAME_PLAY;
    this.steps++;
    if (holder) this.maker = holder.side === side ? null : holder.slot;
    if (view.score[rival] > this.conceded) {
      this.conceded = view.score[rival];
      for (const habit of Object.values(this.habits)) habit.weight *= KEPT;
      if (isFresh) this.learn(GOAL_WEIGHT);
      if (isFresh && this.shot?.isFeint) this.habits[this.shot.maker].feints = true;
    }
    const out = puck.x * attackOf(side) + GOALIE_X;
    this.watchWindUp(out);
    const closing = -puckVelocity.x * attackOf(side);
    if (isFresh || !this.maker || out > NOTED_OUT || out < 0 || closing < SHOT_SPEED) return;
    const y = puck.y + (puckVelocity.y * out) / closing;
    if (Math.abs(y) > GOAL_WIDTH / 2) return;
    const isPass = view.strokes[rival].slot !== this.maker;
    const isFeint = !isPass && Math.abs(y - (this.shownY ?? y)) > FEINT;
    this.shot = { maker: this.maker, y, isPass, isFeint, at: this.steps };
    this.learn(SHOT_WEIGHT);
  }

  private watchWindUp(out: number): void {
    const { state, kind, power, angle, isBent } = this.view.strokes[opponentOf(this.side)];
    if (state !== 'windUp') this.wasWoundUp = false;
    else if (!this.wasWoundUp) {
      this.wasWoundUp = kind === 'shot' && power > 0 && !isBent;
      this.shownY = this.wasWoundUp ? this.view.puck.y + (out * Math.sin(angle)) / Math.abs(Math.cos(angle)) : null;
    }
  }

  private learn(weight: number): void {
    if (!this.shot) return;
    const { maker, y, isPass } = this.shot;
    const habit = this.habits[maker];
    const share = weight / (weight + Math.min(habit.weight, GOAL_WEIGHT));
    habit.y += share * (y - habit.y);
    habit.passing += share * (Number(isPass) - habit.passing);
    habit.weight += weight;
  }
}
