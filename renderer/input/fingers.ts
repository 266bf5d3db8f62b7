import type { Grip } from '../../core/match/controls.ts';
import type { Point } from '../../core/match/geometry.ts';
import { between, clamp, distance } from '../../core/match/plane.ts';
import { figureIndex, type Side, type Slot } from '../../core/match/sides.ts';
import { slotPath } from '../../core/match/slots.ts';
import type { Frame } from '../../core/match/view.ts';
import type { Seat } from './devices.ts';

/** A finger this near a figure takes hold of it, in table units. Farther off, it takes the nearest slot's. */
const GRAB_REACH = 80;
/** A swipe of this many table units across a slot turns its figure by one radian. */
const UNITS_PER_RADIAN = 30;

export interface Finger extends Grip {
  side: Side;
  at: Point;
}

/** Takes hold of a figure of one of `seats` that no other finger holds. */
export function landFinger(
  at: Point,
  seats: readonly Seat[],
  frame: Frame,
  others: readonly Finger[],
): Finger | undefined {
  const [nearest] = seats
    .flatMap(({ side, share }) => share.map((slot) => ({ side, slot })))
    .filter(({ side, slot }) => !others.some((other) => other.side === side && other.slot === slot))
    .map(({ side, slot }) => {
      const figure = frame.figures[figureIndex(side, slot)] ?? at;
      return distance(at, figure) < GRAB_REACH
        ? { side, slot, gap: distance(at, figure) - GRAB_REACH, slideTo: { x: figure.x, y: figure.y } }
        : { side, slot, gap: nearestStretch(side, slot, at).gap, slideTo: at };
    })
    .sort((a, b) => a.gap - b.gap);
  return nearest && { side: nearest.side, slot: nearest.slot, slideTo: nearest.slideTo, at, turn: 0 };
}

/** Along the slot a finger drags its figure. Across it, the finger rolls the rod: to the left is anticlockwise. */
export function moveFinger(finger: Finger, to: Point): void {
  const { heading } = nearestStretch(finger.side, finger.slot, finger.slideTo);
  const [x, y] = [to.x - finger.at.x, to.y - finger.at.y];
  const along = x * heading.x + y * heading.y;
  const across = y * heading.x - x * heading.y;
  if (Math.abs(across) > Math.abs(along)) finger.turn += across / UNITS_PER_RADIAN;
  else finger.slideTo = { x: finger.slideTo.x + x, y: finger.slideTo.y + y };
  finger.at = to;
}

function nearestStretch(side: Side, slot: Slot, point: Point): { gap: number; heading: Point } {
  const path = slotPath(side, slot);
  return path
    .slice(1)
    .map((end, index) => {
      const start = path[index] ?? end;
      const span = distance(start, end);
      const heading = { x: (end.x - start.x) / span, y: (end.y - start.y) / span };
      const along = (point.x - start.x) * heading.x + (point.y - start.y) * heading.y;
      return { gap: distance(point, between(start, end, clamp(along / span, 0, 1))), heading };
    })
    .reduce((best, stretch) => (stretch.gap < best.gap ? stretch : best));
}
