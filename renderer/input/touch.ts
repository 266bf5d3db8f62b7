import { type BySide, bySide, type Side } from '../../core/match/sides.ts';
import type { Frame } from '../../core/match/view.ts';
import { type Finger, landFinger, moveFinger } from './fingers.ts';
import { createLatch, type Input, type TableOnScreen } from './input.ts';

/** Fingers on the figures of `sides`, and on the stroke buttons: elements with `data-stroke="home pass"` and so on. */
export function touchInputs(
  sides: readonly Side[],
  frame: Frame,
  onScreen: TableOnScreen,
  signal: AbortSignal,
): BySide<Input> {
  const fingers = new Map<number, Finger>();
  /** A flick that ends between two frames still turns its figure. */
  const lifted = new Set<number>();
  const onButtons = new Map<number, string>();
  const strokes = createLatch<string>();

  function land(event: PointerEvent): void {
    const target = event.target as HTMLElement;
    if (event.pointerType === 'mouse' || target.closest('button')) return;
    // Or the tap would come again as a mouse click.
    event.preventDefault();
    const { stroke } = target.dataset;
    if (stroke) {
      onButtons.set(event.pointerId, stroke);
      strokes.press(stroke);
      return;
    }
    const finger = landFinger(onScreen.tablePoint(event.clientX, event.clientY), sides, frame, [...fingers.values()]);
    lifted.delete(event.pointerId);
    if (finger) fingers.set(event.pointerId, finger);
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    if (finger) moveFinger(finger, onScreen.tablePoint(clientX, clientY));
  }

  function lift({ pointerId }: PointerEvent): void {
    if (fingers.has(pointerId)) lifted.add(pointerId);
    strokes.release(onButtons.get(pointerId) ?? '');
    onButtons.delete(pointerId);
  }

  window.addEventListener('pointerdown', land, { signal });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', lift, { signal });
  window.addEventListener('pointercancel', lift, { signal });

  return bySide((side) => (controls) => {
    for (const [pointerId, finger] of fingers) {
      if (finger.side !== side) continue;
      controls.grips = [...controls.grips, { slot: finger.slot, slideTo: finger.slideTo, turn: finger.turn }];
      finger.turn = 0;
      if (lifted.delete(pointerId)) fingers.delete(pointerId);
    }
    controls.pass ||= strokes.isDown(`${side} pass`);
    controls.shoot ||= strokes.isDown(`${side} shoot`);
    if (side === sides.at(-1)) strokes.forgetTaps();
  });
}
