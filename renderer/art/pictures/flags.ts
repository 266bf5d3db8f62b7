import type { Nation } from '../../../core/teams/team.ts';
import { box, repeated, star } from '../paths.ts';
import type { Part } from '../picture.ts';
import { COLOURS } from '../theme.ts';

const [WIDTH, HEIGHT] = [96, 68];
const [LEFT, TOP] = [-WIDTH / 2, -HEIGHT / 2];
const OUTLINE = box(LEFT, TOP, WIDTH, HEIGHT, 9);

const MAPLE_LEAF =
  'M0-24L4.5-15L9.5-17.5L7-3.5L13-9.5L14.5-6L21-7.5L18.5 1L21.5 2.5L10.5 11.5L11.5 15.5L1.2 14V24H-1.2V14L-11.5 15.5L-10.5 11.5L-21.5 2.5L-18.5 1L-21-7.5L-14.5-6L-13-9.5L-7-3.5L-9.5-17.5L-4.5-15Z';

/** The field from a share of its height down. */
function field(fill: string, from = 0): Part {
  return { path: box(LEFT, TOP + from * HEIGHT, WIDTH, HEIGHT), fill };
}

function nordicCross(fill: string, width: number): Part {
  return { path: box(LEFT, -width / 2, WIDTH, width) + box(-12 - width / 2, TOP, width, HEIGHT), fill };
}

const STRIPE = HEIGHT / 13;
const FLAGS: Record<Nation, readonly Part[]> = {
  CAN: [
    field('#e0212f'),
    { path: box(-25, TOP, 50, HEIGHT), fill: COLOURS.white },
    { path: MAPLE_LEAF, fill: '#e0212f' },
  ],
  RUS: [field(COLOURS.white), field('#1249b8', 1 / 3), field('#dc2b26', 2 / 3)],
  USA: [
    field(COLOURS.white),
    { path: repeated(7, (stripe) => box(LEFT, TOP + 2 * stripe * STRIPE, WIDTH, STRIPE)), fill: '#c8243a' },
    { path: box(LEFT, TOP, 45, 7 * STRIPE), fill: '#25387e' },
    // Rows of six and five stars in turn make a lattice of every second place in 11 by 9.
    {
      path: repeated(50, (index) =>
        star(LEFT + 5 + ((2 * index) % 11) * 3.6, TOP + 4.4 + Math.floor((2 * index) / 11) * 3.6, 1.8),
      ),
      fill: COLOURS.white,
    },
  ],
  SWE: [field('#0a6fb8'), nordicCross('#fecc02', 14)],
  FIN: [field(COLOURS.white), nordicCross('#0b429c', 18)],
  CZE: [
    field(COLOURS.white),
    field('#d7141a', 1 / 2),
    { path: `M${LEFT} ${TOP}L0 0L${LEFT} ${-TOP}Z`, fill: '#14509a' },
  ],
};

export function flagParts(nation: Nation): Part[] {
  return [
    { clip: OUTLINE, parts: [...FLAGS[nation], { path: 'M34-34H48V34H6Z', fill: COLOURS.night, opacity: 0.08 }] },
    { path: OUTLINE, stroke: COLOURS.muted, width: 1.5, opacity: 0.5 },
  ];
}
