import type { Kit } from '../../../core/teams/kit.ts';
import { box } from '../paths.ts';
import { facet, type Part, paired, placed } from '../picture.ts';
import { COLOURS, darker, kitInk } from '../theme.ts';
import { shirtNumber } from './jersey.ts';
import { cloth } from './kit-patterns.ts';

const BACK = 'M-53 52L-50 6Q-48-10-33-14L-12-20H12L33-14Q48-10 50 6L53 52Z';
const HELMET = 'M-13.5-27C-16-52 16-52 13.5-27L11-22.5Q0-25.5-11-22.5Z';
const MASK = 'M-14.5-28C-17-53 17-53 14.5-28L13-20.5H-13Z';
const NAME_BAR = { width: 62, y: -3, tallest: 10.5 };
/** The width of a heavy capital, as a share of its size. */
const LETTER_WIDTH = 0.7;

/** A player from behind. Neither skin nor hair shows, so it is nobody's likeness. */
export function shirtBack(kit: Kit, lettering: string, number: number | string | null, goalie: boolean): Part[] {
  const ink = kitInk(kit);
  const sleeve = paired(
    { path: 'M35 22L52 19.5L52.6 29L35.6 31.5Z', fill: kit.trim },
    { path: 'M35.2 25.3L52.2 22.8L52.4 25.7L35.4 28.2Z', fill: kit.accent },
    { path: 'M36.5 52L34 12', stroke: COLOURS.night, width: 1.2, opacity: 0.35 },
  );
  return [
    { path: box(-9.5, -28, 19, 12), fill: darker(COLOURS.line, 0.5) },
    { clip: BACK, parts: [placed({ y: 28, scale: 1.15 }, cloth(kit)), sleeve, ...nameBar(kit, lettering)] },
    { path: 'M-12-19.5Q0-14.5 12-19.5', stroke: ink, width: 3.4 },
    ...shirtNumber(kit, number, lettering ? 21 : 15, typeof number === 'string' ? 30 : 38),
    facet(BACK),
    ...headgear(kit, goalie),
  ];
}

function nameBar(kit: Kit, lettering: string): Part[] {
  if (!lettering) return [];
  const text = lettering.toUpperCase();
  const { width, y, tallest } = NAME_BAR;
  const size = Math.min(tallest, width / (LETTER_WIDTH * [...text].length));
  return [
    { path: box(-width / 2 - 2, y - 6.5, width + 4, 13, 2), fill: kit.base },
    { text, x: 0, y, size, fill: kitInk(kit) },
  ];
}

function headgear(kit: Kit, goalie: boolean): Part[] {
  const shell = goalie ? MASK : HELMET;
  const seam = darker(kit.base, 0.55);
  const fittings: Part[] = goalie
    ? [
        paired({ path: 'M5-39L13-44M7-33H16M6-27L14-23', stroke: COLOURS.night, width: 2.2 }),
        { path: 'M-7-41H7Q9.5-31 6-22.5H-6Q-9.5-31-7-41Z', fill: kitInk(kit), stroke: seam, width: 0.8 },
      ]
    : [
        { path: box(-2.2, -50, 4.4, 20), fill: kitInk(kit) },
        paired({ path: 'M5.5-39.5H9M5.5-36.5H10.5M5.5-33.5H11.5', stroke: seam, width: 0.9 }),
        { path: 'M-14-28Q0-32.5 14-28', stroke: seam, width: 0.9 },
      ];
  return [
    { path: shell, fill: kit.base, stroke: darker(kit.base, 0.4), width: 0.8 },
    { clip: shell, parts: fittings },
    facet(shell),
  ];
}
