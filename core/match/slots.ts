import type { Point } from './geometry.ts';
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

/** The line that a figure's axis follows, with its bends smoothed. */
export function slotPath(side: Side, slot: Slot): readonly Point[] {
  const turn = side === 'home' ? 1 : -1;
  return CORNERS[slot].map(([x, y]) => ({ x: x * turn, y: y * turn }));
}
