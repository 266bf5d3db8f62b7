import { unfoldAtOnce } from '../ui/Unfolding.tsx';

export type Direction = 'up' | 'down' | 'left' | 'right';

const FOCUSABLE =
  'button, input, select, textarea, summary, [role="tab"], [role="menuitem"], [role="option"], [tabindex="0"]:not(main)';
/** A neighbour in line wins over a nearer one off to the side. */
const SIDEWAYS_WEIGHT = 4;
/** Of the scrolling box's height, for one press. */
const SCROLL_SHARE = 0.4;

/** True while a match or a key being bound has the keys and the pads. */
export function isPlaying(): boolean {
  return 'playing' in document.documentElement.dataset;
}

/** The top dialog or menu, or else the page. */
export function topLayer(): Element {
  return (
    [...document.querySelectorAll('dialog[open], [role="menu"], [popover]:popover-open:not(.toast)')].at(-1) ??
    document.body
  );
}

/** Moves focus to the nearest control that lies that way. With none there, it scrolls. */
export function moveFocus(direction: Direction): void {
  unfoldAtOnce();
  const current = document.activeElement;
  const controls = [...topLayer().querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) =>
      !control.matches(':disabled') &&
      !control.closest('[inert]') &&
      control.checkVisibility({ visibilityProperty: true }),
  );
  if (!current || !controls.includes(current as HTMLElement)) {
    (controls.find((control) => control.closest('main')) ?? controls[0])?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const [next] = controls
    .filter((control) => control !== current)
    .map((control) => ({ control, cost: costOf(from, control.getBoundingClientRect(), direction) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost);
  if (next) next.control.focus();
  else if (direction === 'up' || direction === 'down') scrollScreen(direction === 'up' ? -SCROLL_SHARE : SCROLL_SHARE);
}

/** By a share of its height. */
export function scrollScreen(share: number): void {
  const layer = topLayer();
  const box = layer === document.body ? document.querySelector('main') : layer;
  box?.scrollBy(0, box.clientHeight * share);
}

function costOf(from: DOMRect, to: DOMRect, direction: Direction): number {
  const isVertical = direction === 'up' || direction === 'down';
  const [start, end, sideStart, sideEnd] = isVertical
    ? (['top', 'bottom', 'left', 'right'] as const)
    : (['left', 'right', 'top', 'bottom'] as const);
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const isAhead = sign * (to[start] - from[start]) > 1 && sign * (to[end] - from[end]) > 1;
  if (!isAhead) return Number.POSITIVE_INFINITY;
  const gap = Math.max(0, sign > 0 ? to[start] - from[end] : from[start] - to[end]);
  const sideways = Math.max(0, to[sideStart] - from[sideEnd], from[sideStart] - to[sideEnd]);
  // Of several in line, the one that starts where this one does.
  return gap + sideways * SIDEWAYS_WEIGHT + Math.abs(to[sideStart] - from[sideStart]) / 100;
}

/** Beside Tab, the arrow keys move between buttons, as in any game's menus. Other controls keep their own use of them. */
export function followFocusKeys(): void {
  // On the way down, because some controls stop a key from bubbling. The window has shown the new route by then.
  document.addEventListener('keydown', ({ key }) => key === 'Tab' && unfoldAtOnce(), { capture: true });
  window.addEventListener('keydown', (event) => {
    const isFree = !event.defaultPrevented && !isPlaying() && !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!isFree || !event.key.startsWith('Arrow') || !document.activeElement?.matches('button, body')) return;
    event.preventDefault();
    moveFocus(event.key.slice('Arrow'.length).toLowerCase() as Direction);
  });
}
