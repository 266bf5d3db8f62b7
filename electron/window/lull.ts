import { setTimeout } from 'node:timers/promises';

/** A screen has unfolded about this long after its last call. */
const UNFOLDED_AFTER_MS = 200;

let lastCallAt = 0;

export function noteCall(): void {
  lastCallAt = performance.now();
}

/** Waits until no screen is being filled: on two cores, work beside it would take the processor from the page. */
export async function lull(): Promise<void> {
  const left = (): number => lastCallAt + UNFOLDED_AFTER_MS - performance.now();
  do await setTimeout(Math.max(0, left()));
  while (left() > 0);
}
