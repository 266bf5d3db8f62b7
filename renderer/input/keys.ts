import type { Action } from '../../core/bindings.ts';
import { applyActions, createLatch, type Directions, type Input } from './input.ts';

const LANDSCAPE: Directions = { tableDirection: (right, down) => ({ x: right, y: -down }) };

/** One person's half of the keyboard. It knows nothing of the page, so scripted people press the same keys. */
export interface Keys {
  press(code: string): void;
  release(code: string): void;
  write: Input;
}

export function createKeys(bound: Record<Action, string>, onScreen: Directions = LANDSCAPE): Keys {
  const latch = createLatch<string>();
  const isDown = (action: Action): boolean => latch.isDown(bound[action]);
  return {
    press: latch.press,
    release: latch.release,
    write(controls) {
      applyActions(controls, isDown, onScreen);
      latch.forgetTaps();
    },
  };
}
