import { GOAL_LINE_X } from '../../core/match/geometry.ts';
import { clamp, distance } from '../../core/match/plane.ts';
import type { Side } from '../../core/match/sides.ts';
import type { MatchView } from '../../core/match/view.ts';
import { createLatch, type Input, type TableOnScreen } from './input.ts';

const BUTTONS = { shoot: 0, switchSkater: 1, pass: 2 };
/** One notch of a wheel scrolls about 100 pixels, and turns the figure by an eighth of a circle. */
const RADIANS_PER_PIXEL = Math.PI / 4 / 100;
/** A touchpad's fling would otherwise spin the figure long after the fingers left it. */
const MOST_TURN_A_FRAME = Math.PI / 2;
/** The pointer takes the goalie within this many units of the middle of the goal line. */
const CREASE_REACH = 125;

/**
 * Comes last among a side's devices, and gives way while another one slides. Unless it is the `chosen` device, it takes
 * over only on a click or a scroll, so that a nudged desk does not drag the skater away.
 */
export function mouseInput(chosen: boolean, onScreen: TableOnScreen, signal: AbortSignal): Input {
  const latch = createLatch<number>();
  let place: MouseEvent | null = null;
  let isSteering = false;
  let scrolled = 0;
  const listen = <Name extends 'mousedown' | 'mouseup' | 'mousemove' | 'wheel' | 'contextmenu'>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void => window.addEventListener(name, listener, { signal, passive: false });

  listen('mousemove', (event) => {
    place = event;
    isSteering ||= chosen;
  });
  listen('mousedown', (event) => {
    if ((event.target as Element).closest('button, label')) return;
    event.preventDefault();
    latch.press(event.button);
    place = event;
    isSteering = true;
  });
  listen('mouseup', (event) => latch.release(event.button));
  listen('contextmenu', (event) => event.preventDefault());
  listen('wheel', (event) => {
    event.preventDefault();
    scrolled += event.deltaY;
  });

  return (controls) => {
    if (controls.moveX !== 0 || controls.moveY !== 0 || controls.grips.length > 0) isSteering = false;
    if (isSteering && place) controls.pointer = onScreen.tablePoint(place.clientX, place.clientY);
    controls.turn += clamp(-scrolled * RADIANS_PER_PIXEL, -MOST_TURN_A_FRAME, MOST_TURN_A_FRAME);
    controls.pass ||= latch.isDown(BUTTONS.pass);
    controls.shoot ||= latch.isDown(BUTTONS.shoot);
    controls.switchSkater ||= latch.isDown(BUTTONS.switchSkater);
    scrolled = 0;
    latch.forgetTaps();
  };
}

/** A mouse has no goalie keys, so pointing into one's own crease keeps goal. It follows the input that it reads. */
export function creaseInput(side: Side, view: Pick<MatchView, 'holder'>): Input {
  const goal = { x: side === 'home' ? -GOAL_LINE_X : GOAL_LINE_X, y: 0 };
  return (controls) => {
    const { pointer } = controls;
    if (!pointer || view.holder?.side === side || distance(pointer, goal) > CREASE_REACH) return;
    controls.grips = [...controls.grips, { slot: 'G', slideTo: pointer, turn: 0 }];
  };
}
