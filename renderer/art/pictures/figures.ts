// Figures from above, in table units: the axis is the origin and the blade lies along +x.

import { BLADE_RADIUS, BLADE_REACH, BODY_RADIUS, PUCK_RADIUS } from '../../../core/match/geometry.ts';
import { lightness } from '../../../core/teams/colour.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { box, circle, ellipse } from '../paths.ts';
import { type Part, type Picture, paired, placed } from '../picture.ts';
import { COLOURS, darker, FIGURE, lighter } from '../theme.ts';
import { shirtNumber } from './jersey.ts';
import { cloth } from './kit-patterns.ts';

const EDGE = { stroke: FIGURE.outline, width: FIGURE.outlineWidth };
const SIZE = { width: 2 * (BLADE_REACH + 3 * BLADE_RADIUS), height: 3.2 * BODY_RADIUS };

/** A player's back as he bends over his stick, with his head up the page. */
const BACK = 'M0-12Q13-12 20-8.5Q25.5-5 24 3L19 16Q16 23.5 0 23.5T-19 16L-24 3Q-25.5-5-20-8.5Q-13-12 0-12Z';
/** A skater looks a little to the left of his blade, which puts the stick across his body. */
const SKATER_TURN = Math.PI / 2 - 0.3;

export function skaterPicture(kit: Kit, number: number | null): Picture {
  const parts = [
    stand(kit),
    ...outlined(`M16 14L${BLADE_REACH - 4} 2`, FIGURE.stick, 3.4),
    ...blade(`M${BLADE_REACH - 4} 3.5Q${BLADE_REACH + 1} 2.5 ${BLADE_REACH + 2} -5.5`),
    ...arm(kit, 'M6 17L15 20L22 13', 23, 12),
    ...arm(kit, 'M0-18L21-14L33 3', 35, 7),
    placed({ turn: SKATER_TURN }, [...back(kit, number), ...helmet(kit)]),
  ];
  return { ...SIZE, parts };
}

export function goaliePicture(kit: Kit, number: number | null): Picture {
  const pad = [
    { path: box(1, -27, 27, 13, 4), fill: FIGURE.pads, ...EDGE },
    { path: 'M15-24.5V-16.5M20-24.5V-16.5', stroke: padStripe(kit), width: 2.6 },
  ];
  const parts = [
    stand(kit),
    paired(placed({ turn: 0.12 }, pad)),
    ...outlined(`M20-4L${BLADE_REACH - 14}-2`, FIGURE.stick, 4),
    ...outlined(`M38-2.5L${BLADE_REACH - 8}-1.5`, FIGURE.pads, 6.5),
    ...blade(`M${BLADE_REACH - 7}-1.5Q${BLADE_REACH} 0 ${BLADE_REACH + 2} 1`),
    ...back(kit, number),
    { path: box(22, -13, 13, 19, 2.5), fill: FIGURE.pads, ...EDGE },
    { path: 'M28.5-9V2', stroke: padStripe(kit), width: 4 },
    { path: ellipse(-27, -4, 8, 9.5), fill: FIGURE.pads, ...EDGE },
    { path: ellipse(-27.5, -4.5, 3.8, 5), fill: padStripe(kit) },
    { path: ellipse(0, -18, 8, 8), fill: COLOURS.silver, ...EDGE },
    { path: 'M-3-25V-20M3-25V-20', ...EDGE, width: 1 },
    ...helmet(kit),
  ];
  return { ...SIZE, parts };
}

export function puckPicture(): Picture {
  const parts = [
    { path: circle(0, 0, PUCK_RADIUS), fill: FIGURE.puck },
    { path: circle(0, 0, PUCK_RADIUS - 7), stroke: FIGURE.puckGlow, width: 3 },
    { path: 'M-17.5-5A18 18 0 0 1-5-17.5', stroke: COLOURS.white, width: 1.6, opacity: 0.45 },
  ];
  return { width: 2 * PUCK_RADIUS + 4, height: 2 * PUCK_RADIUS + 4, parts };
}

/** The disc under a figure is its body as the puck meets it. */
function stand(kit: Kit): Part {
  return { path: circle(0, 0, BODY_RADIUS), fill: darker(kit.base, 0.68) };
}

function blade(path: string): Part[] {
  return [
    { path, stroke: FIGURE.tape, width: 2 * BLADE_RADIUS - 1.5 },
    { path, stroke: COLOURS.white, width: 2, opacity: 0.55 },
  ];
}

function outlined(path: string, stroke: string, width: number): Part[] {
  return [
    { path, stroke: FIGURE.outline, width: width + 2 * FIGURE.outlineWidth },
    { path, stroke, width },
  ];
}

function arm(kit: Kit, path: string, gloveX: number, gloveY: number): Part[] {
  return [
    ...outlined(path, kit.pattern === 'sleeves' ? kit.trim : kit.base, 8.5),
    { path: circle(gloveX, gloveY, 5.8), fill: kit.trim, ...EDGE },
  ];
}

function back(kit: Kit, number: number | null): Part[] {
  return [
    {
      clip: BACK,
      parts: [placed({ y: 6, scale: 0.56 }, cloth(kit)), { path: ellipse(0, 10, 14.5, 10), fill: kit.base }],
    },
    { path: BACK, ...EDGE },
    ...shirtNumber(kit, number, 10.5, 22),
  ];
}

function helmet(kit: Kit): Part[] {
  return [
    { path: ellipse(0, -9, 11.5, 11), fill: COLOURS.night, opacity: 0.25 },
    { path: ellipse(0, -12, 10.2, 11.5), fill: kit.base, ...EDGE },
    { path: 'M0-21V-3', stroke: kit.trim, width: 3.4 },
    { path: 'M-6.5-11Q-7-16-4.5-18.5', stroke: lighter(kit.base, 0.65), width: 1.8 },
  ];
}

function padStripe(kit: Kit): string {
  return lightness(kit.base) > 0.9 ? kit.trim : kit.base;
}
