import { Children, type ReactNode, useEffect, useState } from 'react';
import { isMainWindow } from '../app/navigation.ts';

/** Its children come on screen `each` a frame, because laying them out at once would stop the window. Paper has them all. */
export function Unfolding({ each = 1, children }: { each?: number; children: ReactNode }): ReactNode {
  const all = Children.toArray(children);
  const [shown, setShown] = useState(isMainWindow ? each : Infinity);
  if (shown !== Infinity && shown >= all.length) setShown(Infinity);
  useEffect(() => {
    if (shown === Infinity) return;
    const frame = requestAnimationFrame(() => setShown(shown + each));
    return () => cancelAnimationFrame(frame);
  }, [shown, each]);
  return all.slice(0, shown);
}
