import { Children, type ReactNode, startTransition, useEffect, useState } from 'react';
import { isMainWindow } from '../app/navigation.ts';

/** The steps that wait, of all lists. Only the first is taken after a frame. */
const steps = new Set<() => void>();

function takeStep(): void {
  const [first] = steps;
  if (first) startTransition(first);
}

/** Its children come on screen `each` a frame, because laying them out at once would stop the window. Paper has them all. */
export function Unfolding({ each = 1, children }: { each?: number; children: ReactNode }): ReactNode {
  const all = Children.toArray(children);
  const [shown, setShown] = useState(isMainWindow ? each : Infinity);
  if (shown !== Infinity && shown >= all.length) setShown(Infinity);
  useEffect(() => {
    if (shown === Infinity) return;
    const step = (): void => setShown(shown + each);
    steps.add(step);
    requestAnimationFrame(takeStep);
    return () => {
      steps.delete(step);
      requestAnimationFrame(takeStep);
    };
  }, [shown, each]);
  return all.slice(0, shown);
}
