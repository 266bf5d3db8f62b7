import type { CombinationName } from '../combinations/book.ts';
import type { Fault } from '../combinations/recognise.ts';
import type { Computer } from '../match/computer/computer.ts';
import { type Controls, restingControls } from '../match/controls.ts';
import type { MatchEvent } from '../match/events.ts';
import type { Point } from '../match/geometry.ts';
import { createPractice, type Practice } from '../match/practice.ts';
import { STEP_SECONDS, stepsIn } from '../match/time.ts';
import { type Random, seededRandom, seedFrom } from '../random.ts';

export type Verdict = 'done' | Fault | 'early' | 'late' | 'wrongCorner' | 'cutOut' | 'saved' | 'wide' | 'timeUp';

/** One puck, from where it is placed until something can be said of it. */
export interface Attempt {
  combination?: CombinationName;
  target?: Point;
  /** Who plays the other side. */
  opponent?: Computer;
  /** Who plays instead of the pupil. */
  ghost?: Computer;
  /** Told of every step, with the seconds since the puck was placed. */
  judge(events: readonly MatchEvent[], seconds: number): Verdict | null;
}

/** A lesson's stage or a challenge. It ends with whichever limit comes first. */
export interface Exercise {
  limits: { attempts?: number; points?: number; seconds?: number };
  /** 1 is the speed of a match. */
  pace: number;
  /** The seconds that a verdict is shown for, before the next puck. */
  pause: number;
  /** A ghost's try is played again and again on a fresh table, with a seed on which it works. */
  isRehearsed?: boolean;
  deal(table: Practice, random: Random, attempt: number): Attempt;
}

export interface Progress {
  /** Those of the finished attempts. */
  verdicts: readonly Verdict[];
  points: number;
  /** Whole seconds, where time is limited. */
  secondsLeft: number | null;
  combination: CombinationName | null;
  /** The leg of it that is to be played now. */
  leg: number;
  state: 'playing' | 'judged' | 'over';
}

const NOBODY = restingControls();
const NO_EVENTS: readonly MatchEvent[] = [];

const MOST_TAKES = 50;

/** Runs an exercise on the practice table. The pupil plays home. */
export class Session {
  table: Practice;
  readonly exercise: Exercise;
  attempt: Attempt;
  /** A new object whenever anything in it changes. */
  progress: Progress;
  /** What home's hands did in the last step. */
  held = NOBODY;
  private random: Random;
  private readonly seed: number;
  private owedSteps = 0;
  private steps = 0;
  private changedAt = 0;

  constructor(exercise: Exercise, seed: number) {
    this.exercise = exercise;
    this.seed = exercise.isRehearsed ? goodTake(exercise, seed) : seed;
    [this.table, this.random] = freshStart(this.seed);
    this.attempt = exercise.deal(this.table, this.random, 0);
    const combination = this.attempt.combination ?? null;
    const secondsLeft = exercise.limits.seconds ?? null;
    this.progress = { verdicts: [], points: 0, secondsLeft, combination, leg: 0, state: 'playing' };
  }

  /** Two milliseconds of real time have passed. */
  step(controls: Controls): readonly MatchEvent[] {
    this.owedSteps += this.exercise.pace;
    if (this.owedSteps < 1 || this.progress.state === 'over') return NO_EVENTS;
    this.owedSteps--;
    this.steps++;
    const { attempt, table } = this;
    this.held = attempt.ghost?.controls() ?? controls;
    const events = table.step(this.held, attempt.opponent?.controls() ?? NOBODY);
    if (this.progress.state === 'playing') this.judge(events);
    else if (this.steps >= this.changedAt + stepsIn(this.exercise.pause * this.exercise.pace)) this.moveOn();
    this.runClock();
    return events;
  }

  private judge(events: readonly MatchEvent[]): void {
    const { verdicts, points, leg } = this.progress;
    const verdict = this.attempt.judge(events, (this.steps - this.changedAt) * STEP_SECONDS);
    if (events.some((event) => event.kind === 'stroke' && event.side === 'home')) this.change({ leg: leg + 1 });
    if (!verdict) return;
    this.changedAt = this.steps;
    this.change({ verdicts: [...verdicts, verdict], points: points + Number(verdict === 'done'), state: 'judged' });
  }

  private moveOn(): void {
    const { verdicts, points } = this.progress;
    const { limits } = this.exercise;
    const left = (limits.attempts ?? Infinity) - verdicts.length;
    const isDecided = limits.points !== undefined && (points >= limits.points || points + left < limits.points);
    if (left === 0 || isDecided) {
      this.change({ state: 'over' });
      return;
    }
    this.changedAt = this.steps;
    if (this.exercise.isRehearsed) [this.table, this.random] = freshStart(this.seed);
    this.attempt = this.exercise.deal(this.table, this.random, verdicts.length);
    this.change({ combination: this.attempt.combination ?? null, leg: 0, state: 'playing' });
  }

  private runClock(): void {
    const { seconds } = this.exercise.limits;
    if (seconds === undefined) return;
    const secondsLeft = Math.ceil(seconds - this.steps * STEP_SECONDS);
    if (secondsLeft !== this.progress.secondsLeft) this.change({ secondsLeft });
    if (secondsLeft === 0) this.change({ state: 'over' });
  }

  private change(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
  }
}

function freshStart(seed: number): [Practice, Random] {
  return [createPractice(seed), seededRandom(seedFrom(seed, 'deals'))];
}

function goodTake(exercise: Exercise, firstSeed: number): number {
  for (let seed = firstSeed; seed < firstSeed + MOST_TAKES; seed++) {
    const take = new Session({ ...exercise, pace: 1, isRehearsed: false }, seed);
    while (take.progress.state === 'playing') take.step(NOBODY);
    if (take.progress.points > 0) return seed;
  }
  return firstSeed;
}
