import { createSignal, useSignal } from './signal.ts';

const isShown = createSignal(false);

new PerformanceObserver((paints) => {
  if (paints.getEntriesByName('first-contentful-paint').length > 0) isShown.set(true);
}).observe({ type: 'paint', buffered: true });

/** What the first screen can do without waits for this, which keeps the launch short. */
export function useIsFirstPictureShown(): boolean {
  return useSignal(isShown);
}
