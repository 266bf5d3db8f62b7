import { createComputer } from '../../../core/match/computer/computer.ts';
import { restingControls } from '../../../core/match/controls.ts';
import type { Call, MatchEvent } from '../../../core/match/events.ts';
import { createMatch } from '../../../core/match/match.ts';
import type { MatchRecord } from '../../../core/match/record.ts';
import { bySeat, SEATS, sideAt } from '../../../core/match/seats.ts';
import { bySide, bySlot, SIDES } from '../../../core/match/sides.ts';
import { STEPS_PER_TICK, stepsIn } from '../../../core/match/time.ts';
import { seedFrom } from '../../../core/random.ts';
import { type MatchSheet, setupOf } from '../../../core/teams/sheet.ts';
import { squadsAfter } from '../../../core/teams/substitutions.ts';
import { createSignal, type Signal } from '../../app/signal.ts';
import { peopleIn, personAt } from '../../input/devices.ts';
import { prefersStillness, type RinkDress, type RinkPainter } from '../../rink/painter.ts';
import { sound } from '../../sound/sound.ts';
import { type Bench, createBench } from './bench.ts';
import { type Board, kitsOf, type Moment, type ShownGoal, shownGoal } from './board.ts';
import { createGoalShow, type GoalShow, REPLAY_PACE } from './goal-show.ts';
import { marksOf } from './marks.ts';
import { present } from './present.ts';
import type { Game } from './Rink.tsx';
import { warmUp } from './warm-up.ts';

/** Before the first face-off, or one that was interrupted, for hands to find their keys. */
const OPENING_STEPS = stepsIn(1.2);
/** The final score stays over the ice until the last strokes have been let go. */
const CLOSING_STEPS = stepsIn(2.5);
const CALL_STEPS = stepsIn(3);
/** At any higher speed the scorer's name could not be read. */
const FASTEST_CELEBRATION = 2;
/** The part of each frame that goes into playing a skipped match out, in milliseconds. */
const SKIPPING_MS = 40;

export interface MatchNews {
  /** The match would resume from here. */
  onFaceOff(record: MatchRecord): void;
  onEnd(record: MatchRecord): void;
  /** The last replay and the final score have been shown. */
  onDone(): void;
}

export interface LiveMatch extends Game {
  board: Signal<Board>;
  bench: Bench;
  options: { speed: number; replays: boolean };
  isOver(): boolean;
  skipToResult(): void;
}

/** A match as it is shown: the table's steps, with the pauses, replays and calls between them. */
export function createLiveMatch(sheet: MatchSheet, resumeFrom: MatchRecord | undefined, news: MatchNews): LiveMatch {
  warmUp();
  const match = createMatch(setupOf(sheet, squadsAfter(sheet, resumeFrom?.plays ?? [])), resumeFrom);
  const { view } = match;
  const people = peopleIn(sheet);
  const manned = SEATS.filter((seat) => personAt(sheet, seat) !== undefined);
  const computers = bySide((side) =>
    people.includes(side) ? null : createComputer(match, side, sheet[side], seedFrom(sheet.seed, side)),
  );
  const bench = createBench(sheet, match);
  const options = { speed: 1, replays: true };
  let held = bySeat(restingControls);
  let show: GoalShow | null = null;
  let goal: ShownGoal | null = null;
  let call: { name: Call; stepsLeft: number } | null = null;
  let stepsToWait = OPENING_STEPS;
  let isSkipping = false;
  const isOver = (): boolean => view.phase === 'over';
  const board = createSignal(boardNow());

  function boardNow(): Board {
    const overtime = view.seconds - sheet.minutes * 60;
    const clock = view.overtime ? Math.floor(overtime) : Math.ceil(-overtime);
    const score = { ...view.score };
    return { moment: moment(), score, clock, overtime: view.overtime, goal, call: call?.name ?? null };
  }

  function moment(): Moment {
    if (show) return show.stage() === 'replay' ? 'replay' : 'goal';
    if (isOver()) return 'end';
    if (isSkipping) return 'skipping';
    return view.phase === 'faceOff' || goal ? 'faceOff' : 'live';
  }

  function dress(squads = bench.onTable()): RinkDress {
    const numbers = bySide((side) => bySlot((slot) => squads[side].lineUp[slot].number));
    return { kits: kitsOf(sheet), numbers, emblem: sheet.fixture?.tournamentName ?? 'Shaibu' };
  }

  function stepTable(painter: RinkPainter): void {
    const events = match.step(computers.home?.controls() ?? held.home, computers.away?.controls() ?? held.away, held);
    for (const event of events) report(event);
    if (isSkipping) return;
    present(events, view, people, painter);
    for (const event of events) announce(event);
  }

  function report(event: MatchEvent): void {
    if (event.kind === 'end') {
      stepsToWait = CLOSING_STEPS;
      news.onEnd(match.record());
    }
    // A goal is kept at once, or a crash during its replay would take it away.
    const isStoppage = event.kind === 'lineUp' || event.kind === 'goal';
    if (isStoppage && !isOver() && !isSkipping) news.onFaceOff(match.record());
  }

  function announce(event: MatchEvent): void {
    if (event.kind === 'call') call = { name: event.call, stepsLeft: CALL_STEPS };
    if (event.kind === 'lineUp') goal = null;
    if (event.kind !== 'goal') return;
    goal = shownGoal(event, bench.onTable()[event.side]);
    show = createGoalShow(event.clip, options.replays && options.speed === 1, !prefersStillness());
    call = null;
  }

  function step(painter: RinkPainter): void {
    if (bench.change()) {
      painter.redress(dress());
      news.onFaceOff(match.record());
    }
    if (show) {
      show.step();
      if (show.stage() === 'over') show = null;
      else if (show.stage() === 'settling') stepTable(painter);
    } else if (stepsToWait === 0) stepTable(painter);
    else if (--stepsToWait === 0 && isOver()) news.onDone();
  }

  function playOut(painter: RinkPainter): void {
    const until = performance.now() + SKIPPING_MS;
    while (!isOver() && performance.now() < until)
      for (let count = 0; count < STEPS_PER_TICK; count++) stepTable(painter);
    if (isOver()) news.onDone();
  }

  return {
    view,
    board,
    bench,
    options,
    isOver,
    dress,
    prepare(painter) {
      painter.redress(dress(bySide(bench.wanted)));
      painter.redress(dress());
      if (view.phase === 'faceOff') stepsToWait = OPENING_STEPS;
    },
    press: () => show?.press(),
    skipToResult() {
      isSkipping = true;
      show = goal = call = null;
      sound.leaveRink();
    },
    step(controls, painter) {
      const mayChange = view.phase === 'faceOff' || (show?.stage() === 'replay' && !isOver());
      const asking = mayChange && SEATS.find((seat) => controls[seat].switchSkater && !held[seat].switchSkater);
      if (asking) bench.openTo.set(sideAt(asking));
      held = controls;
      if (call && --call.stepsLeft === 0) call = null;
      const speed = show ? Math.min(options.speed, FASTEST_CELEBRATION) : options.speed;
      for (let count = 0; count < speed && !isSkipping; count++) step(painter);
    },
    paint(painter) {
      if (isSkipping) playOut(painter);
      else {
        sound.follow(view);
        if (show?.stage() === 'replay') painter.paint(show.frame(), show.marks(), REPLAY_PACE);
        else
          painter.paint(
            view,
            bySeat((seat) => marksOf(match, seat, manned.includes(seat) ? held[seat] : null)),
          );
      }
      const now = boardNow();
      if (differs(now, board.get())) board.set(now);
    },
  };
}

function differs(one: Board, other: Board): boolean {
  const fields = ['moment', 'clock', 'overtime', 'goal', 'call'] as const;
  return (
    fields.some((field) => one[field] !== other[field]) || SIDES.some((side) => one.score[side] !== other.score[side])
  );
}
