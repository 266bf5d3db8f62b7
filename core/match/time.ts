export const STEPS_PER_SECOND = 500;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;
/** Decisions are made fifty times a second; input and physics wait for no tick. */
export const STEPS_PER_TICK = 10;

export function stepsIn(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND);
}
