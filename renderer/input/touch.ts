import { length } from '../../core/match/plane.ts';
import type { Frame } from '../../core/match/view.ts';
import type { Seat } from './devices.ts';
import { type Finger, landFinger, moveFinger } from './fingers.ts';
import { createLatch, type Input, steer, type TableOnScreen } from './input.ts';

/** A finger that is dragged from a stroke button aims as a stick does, between these distances. */
const AIM_PIXELS = { least: 10, full: 40 };

/** Fingers on the figures of `seats`, and on the stroke buttons: elements with `data-stroke="home pass"` and so on. */
export function touchInputs(
  seats: readonly Seat[],
  frame: Frame,
  onScreen: TableOnScreen,
  signal: AbortSignal,
): (seat: Seat) => Input {
  const fingers = new Map<number, Finger>();
  /** A flick that ends between two frames still turns its figure. */
  const lifted = new Set<number>();
  const onButtons = new Map<number, { stroke: string; landed: PointerEvent; right: number; down: number }>();
  const strokes = createLatch<string>();

  function land(event: PointerEvent): void {
    const target = event.target as HTMLElement;
    if (event.pointerType === 'mouse' || target.closest('button, label')) return;
    // Or the tap would come again as a mouse click.
    event.preventDefault();
    const { stroke } = target.dataset;
    if (stroke) {
      onButtons.set(event.pointerId, { stroke, landed: event, right: 0, down: 0 });
      strokes.press(stroke);
      return;
    }
    const finger = landFinger(onScreen.tablePoint(event.clientX, event.clientY), seats, frame, [...fingers.values()]);
    lifted.delete(event.pointerId);
    if (finger) fingers.set(event.pointerId, finger);
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const onButton = onButtons.get(pointerId);
    if (onButton) {
      const [right, down] = [clientX - onButton.landed.clientX, clientY - onButton.landed.clientY];
      const gain = length(right, down) < AIM_PIXELS.least ? 0 : 1 / Math.max(AIM_PIXELS.full, length(right, down));
      Object.assign(onButton, { right: right * gain, down: down * gain });
    }
    const finger = fingers.get(pointerId);
    if (finger) moveFinger(finger, onScreen.tablePoint(clientX, clientY));
  }

  function lift({ pointerId }: PointerEvent): void {
    if (fingers.has(pointerId)) lifted.add(pointerId);
    strokes.release(onButtons.get(pointerId)?.stroke ?? '');
    onButtons.delete(pointerId);
  }

  window.addEventListener('pointerdown', land, { signal });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', lift, { signal });
  window.addEventListener('pointercancel', lift, { signal });

  return ({ name, side, share }) =>
    (controls) => {
      for (const [pointerId, finger] of fingers) {
        if (finger.side !== side || !share.includes(finger.slot)) continue;
        controls.grips = [...controls.grips, { slot: finger.slot, slideTo: finger.slideTo, turn: finger.turn }];
        finger.turn = 0;
        if (lifted.delete(pointerId)) fingers.delete(pointerId);
      }
      for (const { stroke, right, down } of onButtons.values())
        if (stroke.startsWith(`${name} `)) steer(controls, right, down, onScreen);
      controls.pass ||= strokes.isDown(`${name} pass`);
      controls.shoot ||= strokes.isDown(`${name} shoot`);
      if (name === seats.at(-1)?.name) strokes.forgetTaps();
    };
}
