import { expect, test } from 'vitest';
import { COMBINATIONS } from '../../../core/combinations/book.ts';
import { Demonstrator } from '../../../core/combinations/demonstrator.ts';
import { restingControls } from '../../../core/match/controls.ts';
import { STEP_SECONDS, stepsIn } from '../../../core/match/time.ts';
import { EXERCISES } from '../../../core/trainer/challenges.ts';
import { lessonOf } from '../../../core/trainer/lessons.ts';
import { medalMarks } from '../../../core/trainer/results.ts';
import { Session } from '../../../core/trainer/session.ts';
import { humanHand } from '../match/support/set-piece.ts';

const during = (seconds, from, to) => seconds >= from && seconds < to;

/** The verdict on the first puck, where the pupil's keys follow from the seconds gone. */
function verdictOn(exercise, pupil) {
  const session = new Session(exercise, 1);
  for (let step = 0; step < stepsIn(15) && session.progress.state === 'playing'; step++)
    session.step({ ...restingControls(), way: 'standard', ...pupil(step * STEP_SECONDS) });
  return session.progress.verdicts[0];
}

const shovel = (shootsFrom, shootsUntil) => (seconds) => ({
  moveY: during(seconds, 0.3, 0.55) ? 1 : 0,
  pass: during(seconds, 0.35, 0.5),
  shoot: during(seconds, shootsFrom, shootsUntil),
});

test.each([
  ['done', shovel(0.54, 0.68)],
  ['early', shovel(0.53, 0.57)],
  ['late', shovel(0.54, 0.9)],
  ['wrongLane', (seconds) => ({ moveX: during(seconds, 0.3, 0.55) ? -1 : 0, pass: during(seconds, 0.35, 0.5) })],
])('a shovel is judged %s', (verdict, pupil) => {
  expect(verdictOn(lessonOf('shovel', 'atSpeed'), pupil)).toBe(verdict);
});

test.each(COMBINATIONS)('the ghost shows the %s without a miss', (name) => {
  const session = new Session({ ...lessonOf(name, 'watch'), pace: 1 }, 1);
  while (session.progress.verdicts.length < 3) session.step(restingControls());
  expect(session.progress.verdicts).toEqual(['done', 'done', 'done']);
});

test('a stage ends as soon as it is passed', () => {
  const session = new Session(lessonOf('hjerpe', 'atSpeed'), 1);
  let [attempt, pupil] = [];
  for (let step = 0; step < stepsIn(90) && session.progress.state !== 'over'; step++) {
    if (session.attempt !== attempt)
      [attempt, pupil] = [session.attempt, new Demonstrator(session.table.view, 'hjerpe', 'home', humanHand(step))];
    session.step(pupil.controls());
  }
  expect(session.progress).toMatchObject({ state: 'over', points: 3 });
});

test.each(['corners', 'oneTimers', 'relay', 'recital'])('pressing nothing scores nothing in %s', (name) => {
  const session = new Session(EXERCISES[name], 1);
  for (let step = 0; step <= stepsIn(90); step++) session.step({ ...restingControls(), way: 'standard' });
  expect(session.progress).toMatchObject({ state: 'over', points: 0 });
});

test("a better medal counts as the lesser ones too, and only a person's own", () => {
  const results = [
    { person: 'ANNA', task: 'shovel', best: 3 },
    { person: 'Anna', task: 'hjerpe', best: 1 },
    { person: 'Boris', task: 'spade', best: 3 },
  ];
  expect(medalMarks(results, 'Anna')).toEqual({ bronzeMedals: 2, silverMedals: 1, goldMedals: 1 });
});
