import type { Route } from '../../core/route.ts';
import { createSignal } from './signal.ts';

const HOME: Route = { screen: 'home' };
const STEPS_BACK = 30;

const query = new URLSearchParams(location.search);
const pinned = query.get('route');
/** After a crash the window opens at the menu, since the last screen may have caused it. */
export const wasRecovered: boolean = query.has('recovered');
/** False in the TV board and in a page being printed. */
export const isMainWindow: boolean = pinned === null;

const lastTrail = wasRecovered ? null : localStorage.getItem('trail');
const trail = createSignal<Route[]>(JSON.parse(pinned ? `[${pinned}]` : (lastTrail ?? '[]')));

function setTrail(routes: Route[]): void {
  trail.set(routes.slice(-STEPS_BACK));
  // A match that was cut off resumes from the database instead.
  const lasting = trail.get().filter(({ screen }) => screen !== 'match' && screen !== 'practice');
  if (isMainWindow) localStorage.setItem('trail', JSON.stringify(lasting));
}

/** Gives the way to stop. */
export function onNavigation(listener: () => void): () => void {
  return trail.subscribe(listener);
}

export function currentRoute(): Route {
  return trail.get().at(-1) ?? HOME;
}

export function navigate(route: Route): void {
  setTrail([...trail.get(), route]);
}

/** Goes to `route` in place of the present screen, which Back then skips. */
export function replaceRoute(route: Route): void {
  setTrail([...trail.get().slice(0, -1), route]);
}

export function goBack(): void {
  setTrail(trail.get().slice(0, -1));
}

/** Leaves the screens of something that was deleted, and keeps Back from leading to them. */
export function forgetRoutes(isGone: (route: Route) => boolean): void {
  setTrail(trail.get().filter((route) => !isGone(route)));
}

export function goHome(): void {
  setTrail([]);
}
