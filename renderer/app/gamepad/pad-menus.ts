import { type PadState, padStates } from '../../input/pad-states.ts';
import { type Direction, isPlaying, moveFocus, scrollScreen, topLayer } from '../focus.ts';
import { PAD_PRESS } from '../shown-route.ts';
import { editing, type PadField } from './pad-field.ts';

type Press = Direction | 'confirm' | 'back' | 'previousTab' | 'nextTab';

/** By the standard gamepad layout. */
const BUTTONS: Record<Press, number> = {
  confirm: 0,
  back: 1,
  previousTab: 4,
  nextTab: 5,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const STICK: Record<Direction, readonly [axis: number, sign: number]> = {
  left: [0, -1],
  right: [0, 1],
  up: [1, -1],
  down: [1, 1],
};
const STICK_THRESHOLD = 0.6;
const SCROLL_AXIS = 3;
const SCROLL_DEAD_ZONE = 0.25;
/** Of the screen's height, for each look at a stick pushed all the way. */
const SCROLL_SHARE = 0.03;
const LOOK_EVERY_MS = 16;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;

/** Lets any pad work every screen. With no pad plugged in, nothing runs. */
export function followGamepads(): void {
  const repeatAt = new Map<Press, number>();
  let timer: number | undefined;

  function look(): void {
    const pads = padStates();
    if (pads.length === 0) {
      clearInterval(timer);
      timer = undefined;
    }
    const now = performance.now();
    for (const press of Object.keys(BUTTONS) as Press[]) {
      const due = repeatAt.get(press);
      if (!pads.some((pad) => isHeld(pad, press))) repeatAt.delete(press);
      // What is still held when the ice lets go must not press anything.
      else if (isPlaying()) repeatAt.set(press, Number.POSITIVE_INFINITY);
      else if (due === undefined || now >= due) {
        const wait = due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS;
        repeatAt.set(press, press in STICK ? now + wait : Number.POSITIVE_INFINITY);
        act(press);
      }
    }
    const scroll = pads.map((pad) => pad.axes[SCROLL_AXIS] ?? 0).find((tilt) => Math.abs(tilt) > SCROLL_DEAD_ZONE);
    if (scroll && !isPlaying()) scrollScreen(scroll * SCROLL_SHARE);
  }

  const watch = (): void => {
    timer ??= window.setInterval(look, LOOK_EVERY_MS);
  };
  watch();
  window.addEventListener('gamepadconnected', watch);
  window.addEventListener('pointerdown', () => delete document.documentElement.dataset.gamepad);
}

function isHeld(pad: PadState, press: Press): boolean {
  const [axis, sign] = press in STICK ? STICK[press as Direction] : [0, 0];
  return pad.held.includes(BUTTONS[press]) || (pad.axes[axis] ?? 0) * sign > STICK_THRESHOLD;
}

function act(press: Press): void {
  dispatchEvent(new Event(PAD_PRESS));
  // The browser shows focus after keys only.
  document.documentElement.dataset.gamepad = '';
  const focused = document.activeElement as HTMLElement;
  if (press === 'confirm') confirm(focused);
  else if (press === 'back') back(focused);
  else if (press === 'previousTab' || press === 'nextTab') turnTab(press === 'nextTab' ? 1 : -1);
  else moveFocus(press);
}

function confirm(focused: HTMLElement): void {
  if (focused.matches('body, main')) moveFocus('down');
  else if (focused.matches('select, textarea, input:not([type="radio"], [type="checkbox"])'))
    editing.set(focused as PadField);
  else focused.click();
}

function back(focused: HTMLElement): void {
  const layer = topLayer();
  if (layer instanceof HTMLDialogElement) layer.requestClose();
  else if (layer instanceof HTMLElement && layer.popover) layer.hidePopover();
  else {
    const target = focused.matches('input, textarea') ? document.body : focused;
    target.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true }),
    );
  }
}

function turnTab(step: number): void {
  const tabs = [...topLayer().querySelectorAll<HTMLElement>('[role="tab"]')];
  const next = tabs.at((tabs.findIndex((tab) => tab.ariaSelected === 'true') + step) % tabs.length);
  next?.focus();
  next?.click();
}
