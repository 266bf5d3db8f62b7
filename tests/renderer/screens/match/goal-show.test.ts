import { expect, test } from 'vitest';
import { encodeClip, SAMPLE_SIZE } from '../../../../core/match/clip.ts';
import { STEP_SECONDS, stepsIn } from '../../../../core/match/time.ts';
import { createGoalShow, REPLAY_PACE } from '../../../../renderer/screens/match/goal-show.ts';

/** Three seconds of a puck that slides 100 units a second. */
const clip = encodeClip(
  Float32Array.from({ length: stepsIn(3) * SAMPLE_SIZE }, (_, at) =>
    at % SAMPLE_SIZE === 0 ? (at / SAMPLE_SIZE) * STEP_SECONDS * 100 : 0,
  ),
);

/** How long the show lasts with presses at these seconds after the goal. */
function lengthWith(presses, withReplay = true) {
  const show = createGoalShow(clip, withReplay);
  let steps = 0;
  for (; show.stage() !== 'over'; steps++) {
    show.step();
    if (presses.map(stepsIn).includes(steps)) show.press();
  }
  return steps * STEP_SECONDS;
}

test('a goal is replayed in slow motion, up to the puck in the net', () => {
  const show = createGoalShow(clip, true);
  const places = [];
  for (; show.stage() !== 'over'; show.step()) if (show.stage() === 'replay') places.push(show.frame().puck.x);
  expect((places.at(-1) - places[0]) / (places.length * STEP_SECONDS)).toBeCloseTo(100 * REPLAY_PACE, 0);
  expect(places.at(-1)).toBeCloseTo(300, 0);
});

test('a key pressed during the replay skips it', () => {
  expect(lengthWith([3])).toBeCloseTo(3, 1);
});

test('a key that is still being mashed from the shot does not skip the replay, but a later press does', () => {
  const flurry = Array.from({ length: 20 }, (_, press) => 0.1 + press * 0.2);
  expect(lengthWith(flurry)).toBe(lengthWith([]));
  expect(lengthWith([...flurry, 5])).toBeCloseTo(5, 1);
});

test('with replays turned off a goal is only celebrated', () => {
  expect(lengthWith([], false)).toBeLessThan(3);
});
