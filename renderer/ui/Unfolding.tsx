import { Children, type ReactNode, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { isMainWindow } from '../app/navigation.ts';

/** No step but the first begins later in a frame. Laying out and painting what they add takes about as long again. */
const STEPPING_MS = 6;

/** For each list that is not whole yet, the way to its next part. */
const steps = new Set<() => void>();
let nextFrame = 0;

function takeSteps(frameDueAt: number): void {
  do {
    const [step] = steps;
    if (step) flushSync(step);
  } while (steps.size > 0 && performance.now() < frameDueAt + STEPPING_MS);
  if (steps.size > 0) awaitFrame();
}

function awaitFrame(): void {
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(takeSteps);
}

/** The beginning of a new list, which grows by `each` as often as a frame has room. Paper has it all at once. */
export function useUnfolded<Part>(all: readonly Part[], each: number): Part[] {
  const [shown, setShown] = useState(isMainWindow ? 0 : Infinity);
  const isWhole = shown === Infinity;
  if (!isWhole && shown >= all.length) setShown(Infinity);
  useLayoutEffect(() => {
    if (isWhole) return;
    const step = (): void => setShown((count) => count + each);
    steps.add(step);
    awaitFrame();
    return () => void steps.delete(step);
  }, [isWhole, each]);
  return all.slice(0, shown);
}

export function Unfolding({ children }: { children: ReactNode }): ReactNode {
  return useUnfolded(Children.toArray(children), 1);
}
