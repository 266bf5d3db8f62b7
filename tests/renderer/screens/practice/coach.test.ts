import { expect, test } from 'vitest';
import { restingControls } from '../../../../core/match/controls.ts';
import { figureIndex } from '../../../../core/match/sides.ts';
import { STEP_SECONDS, stepsIn } from '../../../../core/match/time.ts';
import { createCoach } from '../../../../renderer/screens/practice/coach.ts';
import { LESSONS } from '../../../../renderer/screens/practice/lessons.ts';

/** A beginner reads each lesson's task for this many seconds before touching a key. */
const READING_SECONDS = 8;
const during = (seconds, from, to) => seconds % 4 >= from && seconds % 4 < to;
const towards = (gap) => (Math.abs(gap) > 25 ? Math.sign(gap) : 0);

function slide({ drill, view }) {
  const skater = view.figures[figureIndex('home', view.driven.home)];
  return {
    moveX: towards(drill.target.x - skater.x),
    moveY: view.driven.home === 'LW' ? towards(drill.target.y - skater.y) : 0,
  };
}

/** What each lesson says to do, with keys. The aim is held a moment before the stroke, as people hold it. */
const PUPIL = {
  slide,
  trap: (now) => (now.seconds > 0.4 && now.seconds < 1.2 ? slide(now) : {}),
  pass: ({ drill, seconds }) => ({
    moveY: during(seconds, 0.8, 1.2) ? Math.sign(drill.target.y) : 0,
    pass: during(seconds, 1, 1.1),
  }),
  shoot: ({ drill, seconds }) => ({
    moveY: during(seconds, 0.8, 1.2) ? -Math.sign(drill.goalie) : 0,
    shoot: during(seconds, 1, 1.1),
  }),
  shovel: ({ seconds }) => ({ pass: during(seconds, 1, 1.1), shoot: during(seconds, 1.15, 1.25) }),
};

/** Gives the seconds that the lesson took, or Infinity after half a minute. */
function take(lesson, seed, hands) {
  const coach = createCoach(seed);
  coach.begin(lesson);
  let seconds = 0;
  coach.progress.subscribe(() => {
    seconds = 0;
  });
  for (let steps = 0; steps < stepsIn(30); steps++, seconds += STEP_SECONDS) {
    if (coach.progress.get().lesson > lesson) return steps * STEP_SECONDS;
    coach.step({ ...restingControls(), ...hands({ drill: coach.drill(), view: coach.table.view, seconds }) });
  }
  return Number.POSITIVE_INFINITY;
}

test.each([1, 2, 3])('a beginner who does as told learns all five lessons in under two minutes (seed %i)', (seed) => {
  const lengths = LESSONS.map(({ name }, lesson) => READING_SECONDS + take(lesson, seed, PUPIL[name]));
  expect(
    lengths.reduce((sum, seconds) => sum + seconds),
    lengths.join(' '),
  ).toBeLessThan(120);
});

test.each(LESSONS.map(({ name }, lesson) => [name, lesson]))(
  'nobody learns to %s by pressing nothing',
  (_name, lesson) => {
    expect(take(lesson, 1, () => ({}))).toBe(Number.POSITIVE_INFINITY);
  },
);
