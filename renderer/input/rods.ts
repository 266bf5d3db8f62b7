import type { Controls, RodMove } from '../../core/match/controls.ts';
import type { Point } from '../../core/match/geometry.ts';
import { clamp } from '../../core/match/plane.ts';
import { type SeatName, sideAt } from '../../core/match/seats.ts';
import type { Slot } from '../../core/match/sides.ts';
import type { MatchView } from '../../core/match/view.ts';
import { createLatch, type Directions, type Input, type TableOnScreen } from './input.ts';
import type { PadState } from './pad-states.ts';

/** A thumb that pushes along one axis strays this far along the other. */
const CROSS_TALK = 0.25;
/** A stick's round gate keeps a slanting push from reaching 1. */
const FULL_TILT = 0.9;
/** A held spin key's share of the top spin: slow enough to set the blade. */
const FINE_SPIN = 0.07;
/** The mouse turns a rod by one radian in this many table units. */
const UNITS_PER_RADIAN = 45;
/** One notch of a wheel scrolls about 100 pixels, and slides the second rod by a fifth of the goalie's slot. */
const UNITS_PER_PIXEL = 0.28;
const BUTTONS = { switchSkater: 0, secondRod: 2 };

/** One person's two handles. */
export interface Handles {
  seat: SeatName;
  view: Pick<MatchView, 'driven' | 'second'>;
}

/** A movement on the table as a rod takes it: along the slot it slides, and across it to the left turns anticlockwise. */
function onRod({ x, y }: Point, seat: SeatName, slot: Slot): { along: number; across: number } {
  const sign = sideAt(seat) === 'home' ? 1 : -1;
  return slot === 'G' ? { along: sign * y, across: -sign * x } : { along: sign * x, across: sign * y };
}

/** The directions slide, and the stroke keys or buttons are a flick each way. It follows the input that it reads. */
export function rodButtons({ seat, view }: Handles): Input {
  return ({ moveX, moveY, spin, pass, shoot, rods: { first } }: Controls) => {
    first.slide ||= onRod({ x: moveX, y: moveY }, seat, view.driven[seat]).along;
    first.spin ||= Number(pass) - Number(shoot) || spin * FINE_SPIN;
  };
}

/** A stick for each hand. */
export function rodSticks(
  gamepadNow: () => PadState | undefined,
  { seat, view }: Handles,
  onScreen: Directions,
): Input {
  const beyondCrossTalk = (tilt: number): number =>
    Math.sign(tilt) * clamp((Math.abs(tilt) - CROSS_TALK) / (FULL_TILT - CROSS_TALK), 0, 1);
  const tilt = (rod: RodMove, slot: Slot, right = 0, down = 0): void => {
    const { along, across } = onRod(onScreen.tableDirection(right, down), seat, slot);
    const spin = beyondCrossTalk(across);
    rod.slide ||= beyondCrossTalk(along);
    // Squared, so that a small tilt sets the blade and only a full one shoots.
    rod.spin ||= spin * Math.abs(spin);
  };
  return ({ rods }) => {
    const [right, down, secondRight, secondDown] = gamepadNow()?.axes ?? [];
    tilt(rods.first, view.driven[seat], right, down);
    tilt(rods.second, view.second[seat], secondRight, secondDown);
  };
}

/**
 * The mouse is the handle itself. It is captured, because a handle has no screen's edge to run into. Unless it is the
 * `chosen` device, it waits for a click.
 */
export function rodMouse(
  chosen: boolean,
  { seat, view }: Handles,
  onScreen: TableOnScreen,
  signal: AbortSignal,
): Input {
  const latch = createLatch<number>();
  const moved = { right: 0, down: 0, scrolled: 0 };
  let isHeld = false;
  const takeHold = (): void => {
    isHeld = true;
    // Refused, the mouse still works as far as the window reaches, and the next click asks again.
    if (!document.pointerLockElement) document.body.requestPointerLock().catch(() => {});
  };
  const options = { signal, passive: false };
  const onMove = ({ movementX, movementY }: MouseEvent): void => {
    if (!isHeld) return;
    moved.right += movementX;
    moved.down += movementY;
  };
  const onPress = (event: MouseEvent): void => {
    if ((event.target as Element).closest('button, label')) return;
    event.preventDefault();
    if (isHeld) latch.press(event.button);
    takeHold();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    moved.scrolled += event.deltaY;
  };
  window.addEventListener('mousemove', onMove, options);
  window.addEventListener('mousedown', onPress, options);
  window.addEventListener('mouseup', ({ button }) => latch.release(button), options);
  window.addEventListener('wheel', onWheel, options);
  window.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  signal.addEventListener('abort', () => document.exitPointerLock());
  if (chosen) takeHold();

  return (controls) => {
    const { rods } = controls;
    const isSecond = latch.isDown(BUTTONS.secondRod);
    const [from, to] = [onScreen.tablePoint(0, 0), onScreen.tablePoint(moved.right, moved.down)];
    const slot = (isSecond ? view.second : view.driven)[seat];
    const { along, across } = onRod({ x: to.x - from.x, y: to.y - from.y }, seat, slot);
    const rod = isSecond ? rods.second : rods.first;
    // No hand moves straight, so the lesser part of a movement counts only once it is half of the greater.
    if (2 * Math.abs(along) > Math.abs(across)) rod.push += along;
    if (2 * Math.abs(across) > Math.abs(along)) rod.turn += across / UNITS_PER_RADIAN;
    rods.second.push +=
      onRod({ x: -moved.scrolled, y: -moved.scrolled }, seat, view.second[seat]).along * UNITS_PER_PIXEL;
    controls.switchSkater ||= latch.isDown(BUTTONS.switchSkater);
    moved.right = moved.down = moved.scrolled = 0;
    latch.forgetTaps();
  };
}
