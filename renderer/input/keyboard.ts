import type { Action } from '../../core/bindings.ts';
import type { StepClock } from '../../core/match/step-clock.ts';
import { applyActions, type Bearings, createLatch, type Hand } from './hand.ts';

/** A key acts from the step in which it was pressed, so a tap is as long at 30 frames a second as at 240. */
export function keyboardHand(
  keys: Record<Action, string>,
  bearings: Bearings,
  schedule: StepClock['schedule'],
  signal: AbortSignal,
): Hand {
  const codes = new Set(Object.values(keys));
  const latch = createLatch<string>();
  window.addEventListener(
    'keydown',
    (event) => {
      // With Control or Command it is a shortcut, and a Mac would never report the key's release.
      if (!codes.has(event.code) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      schedule(event.timeStamp, () => latch.press(event.code));
    },
    { signal },
  );
  window.addEventListener('keyup', ({ timeStamp, code }) => schedule(timeStamp, () => latch.release(code)), { signal });
  return (controls) => {
    applyActions(controls, (action) => latch.isDown(keys[action]), bearings);
    latch.forgetTaps();
  };
}
