import { Children, type ReactNode, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { isMainWindow } from '../app/navigation.ts';

/** A step may begin until a frame is this old, so that the next frame is hardly held up. */
const STEPPING_MS = 8;

/** For each list that is not whole yet, the way to its next part. */
const steps = new Set<() => void>();
let isUnfolding = false;

/** Steps fill what each frame's painting leaves of its time. */
async function unfold(): Promise<void> {
  if (isUnfolding) return;
  isUnfolding = true;
  let hasRested = false;
  while (steps.size > 0) {
    await new Promise(requestAnimationFrame);
    const lastStart = performance.now() + STEPPING_MS;
    await scheduler.postTask(() => {});
    // A full frame takes no step, but never two running: a slow machine must get there too.
    hasRested = !hasRested && performance.now() > lastStart;
    if (hasRested) continue;
    do takeStep();
    while (steps.size > 0 && performance.now() < lastStart);
  }
  isUnfolding = false;
}

function takeStep(): void {
  const [step] = steps;
  if (step) flushSync(step);
  layOut();
}

/** Now, and not in the next frame, which has the painting to do. */
export function layOut(): void {
  document.body.getBoundingClientRect();
}

/** The beginning of a new list, which grows by `each` as often as a frame has room. Paper has it all at once. */
export function useUnfolded<Part>(all: readonly Part[], each: number): Part[] {
  const [shown, setShown] = useState(isMainWindow ? 0 : Infinity);
  // An empty list may still be on its way.
  const isGrowing = shown !== Infinity && all.length > 0;
  if (isGrowing && shown >= all.length) setShown(Infinity);
  useLayoutEffect(() => {
    if (!isGrowing) return;
    // The first part costs most: its code and its lettering are new.
    const step = (): void => setShown((count) => count + (count === 0 ? Math.ceil(each / 3) : each));
    steps.add(step);
    void unfold();
    return () => void steps.delete(step);
  }, [isGrowing, each]);
  return all.slice(0, shown);
}

export function Unfolding({ children, each = 1 }: { children: ReactNode; each?: number }): ReactNode {
  return useUnfolded(Children.toArray(children), each);
}
