import { describe, expect, test } from 'vitest';
import { restingControls, WAYS } from '../../../../core/match/controls.ts';
import { figureIndex } from '../../../../core/match/sides.ts';
import { STEP_SECONDS, stepsIn } from '../../../../core/match/time.ts';
import { rodButtons } from '../../../../renderer/input/rods.ts';
import { createCoach } from '../../../../renderer/screens/practice/coach.ts';
import { lessonsFor } from '../../../../renderer/screens/practice/lessons.ts';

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

const keepGoal = ({ drill, seconds }) => ({ goalie: during(seconds, 0.6, 0.75) ? Math.sign(drill.target.y) : null });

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
  aimedPass: ({ drill, seconds }) => ({
    moveY: during(seconds, 1.2, 1.7) ? Math.sign(drill.target.y) : 0,
    pass: during(seconds, 1, 1.6),
  }),
  windUp: ({ drill, seconds }) => ({
    moveY: during(seconds, 1.3, 1.9) ? -Math.sign(drill.goalie) : 0,
    shoot: during(seconds, 1, 1.8),
  }),
  oneTimer: ({ drill, view, seconds }) => ({ shoot: seconds > 0.6 && view.puck.y * Math.sign(drill.puck.y) > 70 }),
  goalie: keepGoal,
  rod: ({ drill, view }) => ({ moveX: view.driven.home === 'LW' ? 1 : slide({ drill, view }).moveX }),
  spin: ({ drill }) => ({ spin: Math.sign(drill.target.y) }),
  flick: ({ drill, seconds }) => ({ [drill.facing > 0 ? 'shoot' : 'pass']: during(seconds, 1, 1.1) }),
  secondHand: keepGoal,
  shovel: ({ seconds }) => ({ pass: during(seconds, 1, 1.1), shoot: during(seconds, 1.15, 1.25) }),
};

/** Gives the seconds that the lesson took, or Infinity after half a minute. */
function take(way, lesson, seed, pupil) {
  const coach = createCoach([lesson], seed);
  let seconds = 0;
  coach.progress.subscribe(() => {
    seconds = 0;
  });
  for (let steps = 0; steps < stepsIn(30); steps++, seconds += STEP_SECONDS) {
    if (coach.progress.get().lesson > 0) return steps * STEP_SECONDS;
    const { view } = coach.table;
    const controls = { ...restingControls(), way, ...pupil({ drill: coach.drill(), view, seconds }) };
    if (way === 'rods') rodButtons({ seat: 'home', view })(controls);
    coach.step(controls);
  }
  return Number.POSITIVE_INFINITY;
}

describe.each(WAYS)('%s', (way) => {
  const lessons = lessonsFor(way);

  test.each([1, 2, 3])('a beginner who does as told learns every lesson in under two minutes (seed %i)', (seed) => {
    const lengths = lessons.map((lesson) => READING_SECONDS + take(way, lesson, seed, PUPIL[lesson.name]));
    expect(
      lengths.reduce((sum, seconds) => sum + seconds),
      lengths.join(' '),
    ).toBeLessThan(120);
  });

  test.each(lessons)('nobody passes $name by pressing nothing', (lesson) => {
    expect(take(way, lesson, 1, () => ({}))).toBe(Number.POSITIVE_INFINITY);
  });
});

test.each([
  ['windUp', 'a tap', PUPIL.shoot],
  ['windUp', 'no aim', ({ seconds }) => ({ shoot: during(seconds, 1, 1.8) })],
  ['oneTimer', 'an early release', ({ seconds }) => ({ shoot: during(seconds, 0.6, 1.25) })],
  ['oneTimer', 'a late release', ({ seconds }) => ({ shoot: during(seconds, 0.6, 2) })],
])('%s is not passed with %s', (name, _fault, pupil) => {
  const lesson = lessonsFor('standard').find((lesson) => lesson.name === name);
  expect(take('standard', lesson, 1, pupil)).toBe(Number.POSITIVE_INFINITY);
});
