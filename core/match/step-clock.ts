import { STEP_SECONDS } from './time.ts';

const STEP_MS = STEP_SECONDS * 1000;
/** After a longer hitch than this, in milliseconds, play goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME = 250;

/** Turns real time into steps of the table, so that neither game speed nor input depends on the frame rate. */
export interface StepClock {
  /** Runs `apply` just before the step in which `atMs` falls, or before the next step if that one is past. */
  schedule(atMs: number, apply: () => void): void;
  /** Calls `step` for each whole step up to `nowMs`, and gives their number. */
  advance(nowMs: number, step: () => void): number;
  /** Lets the time up to `nowMs` go by unplayed, as in a pause or a replay. Inputs from that time are applied. */
  skipTo(nowMs: number): void;
}

export function createStepClock(startMs: number): StepClock {
  let originMs = startMs;
  let taken = 0;
  const inputs: { atMs: number; apply: () => void }[] = [];

  function applyBefore(limitMs: number): void {
    while (inputs[0] && inputs[0].atMs < limitMs) inputs.shift()?.apply();
  }

  function skipTo(nowMs: number): void {
    originMs = nowMs;
    taken = 0;
    applyBefore(nowMs);
  }

  return {
    skipTo,
    schedule(atMs, apply): void {
      inputs.splice(inputs.findLastIndex((input) => input.atMs <= atMs) + 1, 0, { atMs, apply });
    },
    advance(nowMs, step): number {
      if (nowMs - originMs - taken * STEP_MS > LONGEST_FRAME) skipTo(nowMs - LONGEST_FRAME);
      const due = Math.max(0, Math.floor((nowMs - originMs) / STEP_MS) - taken);
      for (let count = 0; count < due; count++) {
        applyBefore(originMs + ++taken * STEP_MS);
        step();
      }
      return due;
    },
  };
}
