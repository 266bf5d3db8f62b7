import type { Call, MatchEvent } from '../events.ts';
import { isInGoal } from '../physics/boards.ts';
import type { Figure } from '../physics/figure.ts';
import type { Puck } from '../physics/puck.ts';
import { type DeadPuckReason, type MatchRecord, type Play, scoreOf } from '../record.ts';
import type { Rink } from '../rink.ts';
import type { MatchSetup } from '../setup.ts';
import { type BySide, opponentOf, type Side } from '../sides.ts';
import { STEPS_PER_SECOND, STEPS_PER_TICK, stepsIn } from '../time.ts';
import type { Phase } from '../view.ts';
import { FaceOffWatch } from './face-off.ts';
import { PassiveWatch } from './passive-play.ts';
import { HoldWatch } from './possession.ts';
import { Scorer } from './scorer.ts';
import type { Spell } from './spell.ts';

const LAST_SIGNAL = stepsIn(30);
/** From the whistle until the figures line up. */
const WHISTLE_PAUSE = stepsIn(1);
/** From lining up until the drop, and up to this much more, so that the drop cannot be timed. */
const LINE_UP = stepsIn(0.9);
const DROP_SURPRISE = stepsIn(0.4);
/** The puck lands up to this far off the centre spot each way, in units. */
const DROP_SCATTER = 12;

/** The calls that stop play, and the reason that the score sheet gives for each. */
const DEAD_PUCKS: Partial<Record<Call, DeadPuckReason>> = {
  unreachable: 'unreachable',
  heldTooLong: 'held',
  passivePlay: 'passive',
};

/** What the referee needs of the game round it. */
export interface RefereeHooks {
  emit(event: MatchEvent): void;
  /** The figures are to go to their places, or to start from them. */
  lineUp(): void;
  clip(): Uint8Array<ArrayBuffer>;
}

/** The clock, the score sheet and the calls. With no `setup` it is a practice: only goals and stops are told. */
export class Referee {
  phase: Phase = 'faceOff';
  overtime: boolean;
  readonly score: BySide<number>;
  readonly plays: Play[];
  private readonly rink: Rink;
  private readonly hooks: RefereeHooks;
  private readonly setup: MatchSetup | null;
  private readonly scorer: Scorer;
  private readonly holdWatch = new HoldWatch();
  private readonly passiveWatch = new PassiveWatch();
  private readonly faceOffWatch: FaceOffWatch;
  private readonly fullTime: number;
  /** Steps of game time. */
  private clock: number;
  private isClockRunning = false;
  private hasLinedUp = false;
  private phaseEndsAt = 0;

  constructor(rink: Rink, hooks: RefereeHooks, setup: MatchSetup | null, record: MatchRecord) {
    this.rink = rink;
    this.hooks = hooks;
    this.setup = setup;
    this.scorer = new Scorer(rink.table.puck, (play) => this.write(play));
    this.faceOffWatch = new FaceOffWatch(rink);
    this.fullTime = setup ? stepsIn(setup.minutes * 60) : Infinity;
    this.clock = stepsIn(record.seconds);
    this.overtime = record.overtime;
    this.plays = [...record.plays];
    this.score = scoreOf(record);
  }

  get seconds(): number {
    return this.clock / STEPS_PER_SECOND;
  }

  /** Each figure's spell on the puck since it was dropped. */
  get spells(): readonly Spell[] {
    return this.scorer.spells;
  }

  write(play: Play): void {
    if (this.setup) this.plays.push(play);
    this.hooks.emit(play);
  }

  touched(figure: Figure, before: Puck, played: boolean): void {
    if (this.phase !== 'live') return;
    this.scorer.touched(figure, before, played, this.seconds, this.goalWouldCount(opponentOf(figure.side)));
    this.faceOffWatch.touched(figure);
  }

  goalWouldCount(side: Side): boolean {
    return this.faceOffWatch.objection(side) === null;
  }

  /** Play is on from this step, with the puck wherever it is. */
  startPlay(): void {
    this.phase = 'live';
    this.rink.toucher = this.rink.holder = null;
    this.isClockRunning = true;
    if (this.setup) this.faceOffWatch.puckDropped();
    this.scorer.puckDropped(this.setup !== null);
    this.holdWatch.restart(this.rink.now);
    this.passiveWatch.restart();
  }

  /** Judges the step that the table has just taken. */
  step(): void {
    if (this.isClockRunning) this.clock++;
    if (this.phase === 'live') this.watchPlay();
    else if (this.setup) this.runStoppage();
    if (this.phase === 'over') return;
    if (this.isClockRunning && this.clock === this.fullTime - LAST_SIGNAL) this.call('lastThirtySeconds');
    if (this.overtime && this.score.home !== this.score.away) this.end();
    else if (!this.overtime && this.clock >= this.fullTime) this.soundBuzzer();
  }

  private watchPlay(): void {
    const { rink } = this;
    if (isInGoal(rink.table.puck)) this.judgeGoal();
    if (this.phase !== 'live' || rink.now % STEPS_PER_TICK !== 0) return;
    this.scorer.review(this.seconds, false);
    const call = this.setup && (this.holdWatch.check(rink) ?? this.passiveWatch.check(rink, this.score));
    if (!call) return;
    this.call(call);
    const reason = DEAD_PUCKS[call];
    if (!reason) return;
    this.write({ kind: 'deadPuck', seconds: this.seconds, reason });
    this.whistle();
  }

  private judgeGoal(): void {
    const side = this.rink.table.puck.x > 0 ? 'home' : 'away';
    const goal = this.scorer.goalFor(side);
    const objection = this.faceOffWatch.objection(side);
    if (objection) this.call(objection);
    else {
      this.score[side]++;
      this.write({ ...goal, seconds: this.seconds, clip: this.hooks.clip() });
    }
    this.whistle();
  }

  private runStoppage(): void {
    const { rink } = this;
    if (rink.now < this.phaseEndsAt) return;
    if (this.hasLinedUp) {
      this.hasLinedUp = false;
      this.startPlay();
      this.hooks.emit({ kind: 'puckDropped' });
      return;
    }
    // A face-off that the buzzer could cut short is not begun.
    if (!this.overtime && this.isClockRunning && this.clock + LINE_UP + DROP_SURPRISE >= this.fullTime) return;
    this.phase = 'faceOff';
    this.hasLinedUp = true;
    this.phaseEndsAt = rink.now + LINE_UP + rink.random() * DROP_SURPRISE;
    rink.table.placePuck({ x: (2 * rink.random() - 1) * DROP_SCATTER, y: (2 * rink.random() - 1) * DROP_SCATTER });
    this.hooks.lineUp();
    this.hooks.emit({ kind: 'lineUp' });
  }

  private soundBuzzer(): void {
    this.whistle();
    this.call('buzzer');
    if (!this.setup?.needsWinner || this.score.home !== this.score.away) {
      this.end();
      return;
    }
    this.overtime = true;
    this.isClockRunning = false;
    this.call('overtime');
  }

  private whistle(): void {
    if (this.phase === 'live') this.scorer.review(this.seconds, true);
    this.phase = 'whistle';
    this.hasLinedUp = false;
    this.phaseEndsAt = this.rink.now + WHISTLE_PAUSE;
    this.rink.holder = null;
  }

  private end(): void {
    this.phase = 'over';
    this.hooks.emit({ kind: 'end' });
  }

  private call(call: Call): void {
    this.hooks.emit({ kind: 'call', call });
  }
}
