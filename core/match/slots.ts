import type { Point } from './geometry.ts';
import { between, distance } from './plane.ts';
import type { BySlot, Side, Slot } from './sides.ts';

/** Home's slots, from the end nearer its own goal. Rounded from a photo trace (github.com/amundfylling/th-3d). */
const CORNERS: BySlot<readonly (readonly [number, number])[]> = {
  G: [
    [-420, -70],
    [-420, 70],
  ],
  LD: [
    [-648, 170],
    [-22, 170],
    [45, 135],
  ],
  RD: [
    [-512, -155],
    [-114, -150],
  ],
  C: [
    [-96, -57],
    [316, -5],
  ],
  LW: [
    [128, 270],
    [265, 307],
    [506, 314],
    [612, 255],
    [645, 120],
    [645, -60],
  ],
  RW: [
    [-120, -320],
    [506, -304],
    [620, -280],
  ],
};

/** How far before and after a corner its curve begins, in units. */
const BEND_LENGTH = 60;
const PIECES_PER_BEND = 8;

/** The line that a figure's axis follows, with its bends smoothed. */
export function slotPath(side: Side, slot: Slot): readonly Point[] {
  const turn = side === 'home' ? 1 : -1;
  const corners = CORNERS[slot].map(([x, y]) => ({ x: x * turn, y: y * turn }));
  return corners.flatMap((corner, index) => {
    const before = corners[index - 1];
    const after = corners[index + 1];
    return before && after ? bend(before, corner, after) : [corner];
  });
}

/** A parabola that leaves one straight and joins the next without a kink. */
function bend(before: Point, corner: Point, after: Point): Point[] {
  const start = between(corner, before, Math.min(0.49, BEND_LENGTH / distance(corner, before)));
  const end = between(corner, after, Math.min(0.49, BEND_LENGTH / distance(corner, after)));
  return Array.from({ length: PIECES_PER_BEND + 1 }, (_, piece) => {
    const share = piece / PIECES_PER_BEND;
    return between(between(start, corner, share), between(corner, end, share), share);
  });
}
