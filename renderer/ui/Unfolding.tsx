import { Children, type ReactNode, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { isMainWindow } from '../app/navigation.ts';

/** A frame takes another step if one as long as the last would end by then. Layout and paint take as long again. */
const STEPPING_MS = 7;

/** For each list that is not whole yet, the way to its next part. */
const steps = new Set<() => void>();
let nextFrame = 0;
let hasRested = false;

function takeSteps(frameDueAt: number): void {
  // A frame that starts late takes no step, but never two running: a slow machine must get there too.
  hasRested = !hasRested && performance.now() > frameDueAt + STEPPING_MS;
  let hasRoom = !hasRested;
  for (const step of steps)
    while (hasRoom && steps.has(step)) {
      const start = performance.now();
      flushSync(step);
      const end = performance.now();
      hasRoom = end + (end - start) < frameDueAt + STEPPING_MS;
    }
  if (steps.size > 0) awaitFrame();
}

function awaitFrame(): void {
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(takeSteps);
}

/** The beginning of a new list, which grows by `each` as often as a frame has room. Paper has it all at once. */
export function useUnfolded<Part>(all: readonly Part[], each: number): Part[] {
  const [shown, setShown] = useState(isMainWindow ? 0 : Infinity);
  // An empty list may still be on its way.
  const isGrowing = shown !== Infinity && all.length > 0;
  if (isGrowing && shown >= all.length) setShown(Infinity);
  useLayoutEffect(() => {
    if (!isGrowing) return;
    const step = (): void => setShown((count) => count + each);
    steps.add(step);
    awaitFrame();
    return () => void steps.delete(step);
  }, [isGrowing, each]);
  return all.slice(0, shown);
}

export function Unfolding({ children }: { children: ReactNode }): ReactNode {
  return useUnfolded(Children.toArray(children), 1);
}
