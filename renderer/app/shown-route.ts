import { createContext, startTransition, use, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Route } from '../../core/route.ts';
import { currentRoute, onNavigation } from './navigation.ts';

/** Sent to the window before a gamepad's press is acted on. */
export const PAD_PRESS = 'padpress';

export const ShownRoute = createContext<Route>(currentRoute());

export function useRoute(): Route {
  return use(ShownRoute);
}

/**
 * The route to show, which follows the current one in a few short tasks. Taking a long screen down and putting the next
 * one up within the click would hold a frame back.
 */
export function useFollowedRoute(): Route {
  const [{ route }, show] = useState({ route: currentRoute() });
  useEffect(() => {
    const catchUp = (): void => show({ route: currentRoute() });
    const isBehind = (): boolean => route !== currentRoute();
    if (isBehind()) catchUp();
    const listening = new AbortController();
    // A quick second press is meant for the new screen.
    for (const press of ['keydown', 'pointerdown', PAD_PRESS])
      addEventListener(press, () => isBehind() && flushSync(catchUp), { capture: true, signal: listening.signal });
    const stop = onNavigation(() => startTransition(catchUp));
    return () => {
      listening.abort();
      stop();
    };
  }, [route]);
  return route;
}
