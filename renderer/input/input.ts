import type { Action } from '../../core/bindings.ts';
import type { Controls } from '../../core/match/controls.ts';
import type { Point } from '../../core/match/geometry.ts';

/** Adds what one device is doing to a side's controls. */
export type Input = (controls: Controls) => void;

/** How the table lies on the screen. */
export interface TableOnScreen {
  /** From the window's coordinates, as in a pointer event. */
  tablePoint(clientX: number, clientY: number): Point;
  tableDirection(right: number, down: number): Point;
}
export type Directions = Pick<TableOnScreen, 'tableDirection'>;

/** Adds the actions whose keys or buttons are down. Opposite ones cancel out. */
export function applyActions(controls: Controls, isDown: (action: Action) => boolean, onScreen: Directions): void {
  const balance = (plus: Action, minus: Action): number => Number(isDown(plus)) - Number(isDown(minus));
  steer(controls, balance('right', 'left'), balance('down', 'up'), onScreen);
  controls.spin ||= balance('spinLeft', 'spinRight');
  controls.pass ||= isDown('pass');
  controls.shoot ||= isDown('shoot');
  controls.switchSkater ||= isDown('switchSkater');
  // The table's +y is up in landscape and left in portrait, so these two need no turning.
  if (isDown('goalieUp') || isDown('goalieDown')) controls.goalie = balance('goalieUp', 'goalieDown');
}

export function steer(controls: Controls, right: number, down: number, onScreen: Directions): void {
  if (right === 0 && down === 0) return;
  const { x, y } = onScreen.tableDirection(right, down);
  controls.moveX = x;
  controls.moveY = y;
}

/** What is held down. A tap that ends between two readings still counts for one. */
export interface Latch<Name> {
  press(name: Name): void;
  release(name: Name): void;
  isDown(name: Name): boolean;
  forgetTaps(): void;
}

export function createLatch<Name>(): Latch<Name> {
  const held = new Set<Name>();
  const tapped = new Set<Name>();
  return {
    press(name) {
      held.add(name);
      tapped.add(name);
    },
    release: (name) => held.delete(name),
    isDown: (name) => held.has(name) || tapped.has(name),
    forgetTaps: () => tapped.clear(),
  };
}
