import type { Kit } from '../../../core/teams/kit.ts';
import { facet, type Part, type Picture, paired } from '../picture.ts';
import { COLOURS, darker, kitInk } from '../theme.ts';
import { cloth } from './kit-patterns.ts';

const SILHOUETTE =
  'M-11-43H11L29-37Q37-34 39-25L48 22L34 25L26-7L28 40Q0 47-28 40L-26-7L-34 25L-48 22L-39-25Q-37-34-29-37Z';

export function jerseyPicture(kit: Kit, number: number | null): Picture {
  const cuff = paired(
    { path: 'M29 6.5L47 2.5L48.5 11L31 15Z', fill: kit.trim },
    { path: 'M29.6 9.5L47.5 5.5L48 8L30.3 12Z', fill: kit.accent },
    { path: 'M26-7L24.5-21', stroke: COLOURS.night, width: 1, opacity: 0.3 },
  );
  const parts: Part[] = [
    { path: SILHOUETTE, stroke: COLOURS.muted, width: 2, opacity: 0.55 },
    { clip: SILHOUETTE, parts: [...cloth(kit), cuff] },
    { path: 'M-11-42H11Q9-32 0-27Q-9-32-11-42Z', fill: darker(kit.base, 0.65), stroke: kit.trim, width: 3.2 },
    ...shirtNumber(kit, number, 5, 33),
    facet(SILHOUETTE),
  ];
  return { width: 100, height: 100, parts };
}

/** Outlined in the base colour, so that it reads on any pattern. */
export function shirtNumber(kit: Kit, number: number | string | null, y: number, size: number): Part[] {
  return number === null ? [] : [{ text: String(number), x: 0, y, size, fill: kitInk(kit), outline: kit.base }];
}
