import { Children, type ReactNode, useEffectEvent, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { isMainWindow } from '../app/navigation.ts';

/** A step may begin until a frame is this old, so that the next frame is hardly held up. */
const STEPPING_MS = 8;

/** For each list that is not whole or not new yet, the way to its next part. */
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
    do {
      takeStep();
      // Lays the new part out now, so that its cost is counted.
      document.body.getBoundingClientRect();
    } while (steps.size > 0 && performance.now() < lastStart);
  }
  isUnfolding = false;
}

/** Before the focus moves, which would else pass over the parts that are still to come. */
export function unfoldAtOnce(): void {
  while (steps.size > 0) takeStep();
}

function takeStep(): void {
  const [step] = steps;
  if (step) flushSync(step);
}

function useSteps(isWanted: boolean, takeOne: () => void): void {
  const onStep = useEffectEvent(takeOne);
  useLayoutEffect(() => {
    if (!isWanted) return;
    const step = (): void => onStep();
    steps.add(step);
    void unfold();
    return () => void steps.delete(step);
  }, [isWanted]);
}

/** The beginning of a new list, which grows by `each` as often as a frame has room. Paper has it all at once. */
export function useUnfolded<Part>(all: readonly Part[], each: number): Part[] {
  const [shown, setShown] = useState(isMainWindow ? 0 : Infinity);
  // An empty list may still be on its way.
  const isGrowing = shown !== Infinity && all.length > 0;
  if (isGrowing && shown >= all.length) setShown(Infinity);
  // The first part costs most: its code and its lettering are new.
  useSteps(isGrowing, () => setShown((count) => count + (count === 0 ? Math.ceil(each / 3) : each)));
  return all.slice(0, shown);
}

/** A list that gives way to the next one in two steps, its `top` parts first. It is `latest` itself once it has. */
export function useReplaced<Part>(latest: readonly Part[], top: number): readonly Part[] {
  const [{ parts, isHalfway }, show] = useState({ parts: latest, isHalfway: false });
  useSteps(isMainWindow && parts !== latest, () =>
    show(
      isHalfway || latest.length <= top
        ? { parts: latest, isHalfway: false }
        : { parts: [...latest.slice(0, top), ...parts.slice(top)], isHalfway: true },
    ),
  );
  return isMainWindow ? parts : latest;
}

export function Unfolding({ children, each = 1 }: { children: ReactNode; each?: number }): ReactNode {
  return useUnfolded(Children.toArray(children), each);
}
