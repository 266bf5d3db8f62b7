import type { Action } from '../../core/bindings.ts';
import { applyActions, type Bearings, createLatch, type Hand } from './hand.ts';

export function keyboardHand(keys: Record<Action, string>, bearings: Bearings, signal: AbortSignal): Hand {
  const codes = new Set(Object.values(keys));
  const latch = createLatch<string>();
  window.addEventListener(
    'keydown',
    (event) => {
      // With Control or Command it is a shortcut, and a Mac would never report the key's release.
      if (!codes.has(event.code) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      latch.press(event.code);
    },
    { signal },
  );
  window.addEventListener('keyup', (event) => latch.release(event.code), { signal });
  return (controls) => {
    applyActions(controls, (action) => latch.isDown(keys[action]), bearings);
    latch.endFrame();
  };
}
