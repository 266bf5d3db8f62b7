import type { Action } from '../../core/bindings.ts';
import type { StepClock } from '../../core/match/step-clock.ts';
import type { Directions, Input } from './input.ts';
import { createKeys } from './keys.ts';

/** A key acts from the step in which it was pressed, so a tap is as long at 30 frames a second as at 240. */
export function keyboardInput(
  bound: Record<Action, string>,
  onScreen: Directions,
  schedule: StepClock['schedule'],
  signal: AbortSignal,
): Input {
  const codes = new Set(Object.values(bound));
  const keys = createKeys(bound, onScreen);
  window.addEventListener(
    'keydown',
    (event) => {
      // With Control or Command it is a shortcut, and a Mac would never report the key's release.
      if (!codes.has(event.code) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      schedule(event.timeStamp, () => keys.press(event.code));
    },
    { signal },
  );
  window.addEventListener('keyup', ({ timeStamp, code }) => schedule(timeStamp, () => keys.release(code)), { signal });
  return keys.write;
}
