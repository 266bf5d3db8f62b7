import type { Kit, KitPattern } from '../../../core/teams/kit.ts';
import { box, repeated, star } from '../paths.ts';
import type { Part } from '../picture.ts';

const band = (top: number, height: number): string => box(-50, top, 100, height);
const diamond = (x: number, y: number, size: number): string =>
  `M${x} ${y - 1.5 * size}l${size} ${1.5 * size} ${-size} ${1.5 * size} ${-size} ${-1.5 * size}Z`;
const vee = (top: number, height: number): string =>
  `M-50 ${top}L0 ${top + 30}L50 ${top}v${height}L0 ${top + 30 + height}L-50 ${top + height}Z`;
const slant = (top: number, height: number): string => `M-50 ${top}l100 115v${height}l-100-115Z`;
const flame = (x: number, top: number): string =>
  `M${x - 9} 50C${x - 15} ${top + 20} ${x + 2} ${top + 16} ${x} ${top}C${x + 13} ${top + 12} ${x + 5} ${top + 24} ${x + 11} 50Z`;

/** What each pattern paints in the trim colour, then in the accent, on cloth from -50 to 50 each way. */
const PATTERNS: Record<KitPattern, readonly [trim: string, accent: string]> = {
  plain: ['', ''],
  hem: [box(-29, 25, 58, 11), box(-29, 28.5, 58, 4)],
  hoops: [repeated(4, (row) => band(-28 + row * 19, 7.5)), repeated(4, (row) => band(-20.5 + row * 19, 1.6))],
  stripes: [repeated(5, (column) => box(-39.5 + column * 18, -50, 7, 100)), ''],
  yoke: ['M-50-50H50V-24Q0-14-50-24Z', 'M-50-24Q0-14 50-24v3.5Q0-10.5-50-20.5Z'],
  sleeves: ['M-12-50L-26-8V50H-50V-50ZM12-50L26-8V50H50V-50Z', 'M-12-50h3L-23-8V50h-3V-8ZM12-50h-3L23-8V50h3V-8Z'],
  chevron: [vee(-46, 13), vee(-30, 4.5)],
  sash: [slant(-70, 24), slant(-75, 3) + slant(-44, 3)],
  halves: [box(0, -50, 50, 100), box(-1, -50, 2, 100)],
  checks: [
    repeated(32, (cell) =>
      box(-52 + (cell % 4) * 26 + (Math.floor(cell / 4) % 2) * 13, -50 + Math.floor(cell / 4) * 13, 13, 13),
    ),
    '',
  ],
  diamonds: [
    repeated(10, (cell) => diamond(-36 + (cell % 5) * 18, cell < 5 ? -21 : 27, 9)),
    repeated(10, (cell) => diamond(-36 + (cell % 5) * 18, cell < 5 ? -21 : 27, 3.5)),
  ],
  stars: [
    repeated(15, (cell) => star(-38 + (cell % 5) * 19, -25 + Math.floor(cell / 5) * 29, 6.5)),
    repeated(8, (cell) => star(-28.5 + (cell % 4) * 19, -10.5 + Math.floor(cell / 4) * 29, 4)),
  ],
  flames: [
    repeated(7, (tongue) => flame(-43 + tongue * 14, tongue % 2 === 0 ? 2 : -12)),
    repeated(6, (tongue) => flame(-36 + tongue * 14, tongue % 2 === 0 ? 16 : 22)),
  ],
  lightning: ['M4-50H36L10-12H30L-24 52L-6 6H-26Z', 'M14-50H23L-2-6H15L-10 29L2 1H-15Z'],
};

/** A square of a kit's cloth, for a jersey, a portrait or a figure to cut from. */
export function cloth({ base, trim, accent, pattern }: Kit): Part[] {
  const [inTrim, inAccent] = PATTERNS[pattern];
  return [
    { path: band(-50, 100), fill: base },
    { path: inTrim, fill: trim },
    { path: inAccent, fill: accent },
  ].filter(({ path }) => path !== '');
}
