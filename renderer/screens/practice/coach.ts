import { type Controls, restingControls } from '../../../core/match/controls.ts';
import type { MatchEvent } from '../../../core/match/events.ts';
import { GOAL_LINE_X, type Point } from '../../../core/match/geometry.ts';
import { createPractice, type Practice } from '../../../core/match/practice.ts';
import { SLOTS } from '../../../core/match/sides.ts';
import { stepsIn } from '../../../core/match/time.ts';
import { createSignal, type Signal } from '../../app/signal.ts';
import type { Drill } from './drills.ts';
import type { Lesson } from './lessons.ts';

/** Before a puck is fed, so that the pupil sees where it comes from. */
const LOOK_STEPS = stepsIn(1.2);
const PRAISE_STEPS = stepsIn(0.9);
/** A puck that none of the drill's figures has had for this long is lost. */
const LOST_STEPS = stepsIn(1.6);
const NOBODY = restingControls();

export interface Progress {
  /** Equal to the number of lessons once all are done. */
  lesson: number;
  drill: number;
  isPraising: boolean;
  misses: number;
}

/** Sets each drill up on the practice table, and moves on when it is done. */
export interface Coach {
  table: Practice;
  progress: Signal<Progress>;
  drill(): Drill | undefined;
  step(controls: Controls): readonly MatchEvent[];
  begin(lesson: number): void;
}

export function createCoach(lessons: readonly Lesson[], seed: number): Coach {
  const table = createPractice(seed);
  const progress = createSignal<Progress>({ lesson: 0, drill: 0, isPraising: false, misses: 0 });
  const drill = (): Drill | undefined => lessons[progress.get().lesson]?.drills[progress.get().drill];
  let steps = 0;
  let hadPuckAt = 0;

  function setUp(lesson: number, index: number, misses: number): void {
    progress.set({ lesson, drill: index, isPraising: false, misses });
    const next = drill();
    steps = 0;
    hadPuckAt = next?.feed ? LOOK_STEPS : 0;
    if (next) arrange(table, next);
  }

  function moveOn({ lesson, drill: index }: Progress): void {
    if (lessons[lesson]?.drills[index + 1]) setUp(lesson, index + 1, 0);
    else setUp(lesson + 1, 0, 0);
  }

  function judge(present: Drill, events: readonly MatchEvent[]): void {
    const { feed, handlers, isDone } = present;
    const now = progress.get();
    if (feed && steps === LOOK_STEPS) placePuck(table, present, feed);
    const { holder, phase } = table.view;
    if (!handlers || (phase === 'live' && holder && handlers.includes(holder.slot))) hadPuckAt = steps;
    if (isDone(table.view, events)) {
      progress.set({ ...now, isPraising: true });
      steps = 0;
    } else if (steps - hadPuckAt > LOST_STEPS) setUp(now.lesson, now.drill, now.misses + 1);
  }

  setUp(0, 0, 0);
  return {
    table,
    progress,
    drill,
    begin: (lesson) => setUp(lesson, 0, 0),
    step(controls) {
      const events = table.step(controls, NOBODY);
      const present = drill();
      steps++;
      if (present && !progress.get().isPraising) judge(present, events);
      else if (present && steps > PRAISE_STEPS) moveOn(progress.get());
      return events;
    },
  };
}

function arrange(table: Practice, drill: Drill): void {
  const { skaters, facing = 0, goalie } = drill;
  for (const slot of SLOTS) {
    const place = skaters[slot];
    table.setPresence('home', slot, place === undefined ? 'lifted' : 'playing');
    table.setPresence('away', slot, 'lifted');
    if (place) table.placeFigure('home', slot, place, facing);
  }
  if (goalie !== undefined) {
    table.setPresence('away', 'G', goalie === 'playing' ? goalie : 'parked');
    table.placeFigure('away', 'G', { x: GOAL_LINE_X, y: goalie === 'playing' ? 0 : goalie }, Math.PI);
  }
  placePuck(table, drill);
}

function placePuck(table: Practice, { puck, skaters }: Drill, velocity?: Point): void {
  table.placePuck(puck, velocity);
  // One touch of its rod, and home's goalie leaves the saving to the pupil.
  if (skaters.G) table.step({ ...NOBODY, goalie: 0 }, NOBODY);
}
