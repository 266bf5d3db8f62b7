// Figures from above, in table units: the axis is the origin and the blade lies along +x.

import { BLADE_RADIUS, BLADE_REACH, BODY_RADIUS, PUCK_RADIUS } from '../../../core/match/geometry.ts';
import { lightness } from '../../../core/teams/colour.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { box, circle, ellipse } from '../paths.ts';
import { type Part, type Picture, paired, placed } from '../picture.ts';
import { COLOURS, darker, FIGURE, kitInk, lighter, SKIN_TONES } from '../theme.ts';
import { shirtNumber } from './jersey.ts';
import { cloth } from './kit-patterns.ts';

const EDGE = { stroke: FIGURE.outline, width: FIGURE.outlineWidth };
const SIZE = { width: 2 * (BLADE_REACH + 3 * BLADE_RADIUS), height: 3.2 * BODY_RADIUS };

/** A player's back as he bends over his stick, with his head up the page. */
const BACK =
  'M0-12Q10-14.5 18-12Q25.5-9 25-1Q24.5 6 19 9L15.5 18Q0 23-15.5 18L-19 9Q-24.5 6-25-1Q-25.5-9-18-12Q-10-14.5 0-12Z';
/** A skater looks to the left of his blade, which puts the stick across his body. */
const SKATER_TURN = Math.PI / 2 - 0.62;

/** The disc under a figure is its body as the puck meets it. */
const STAND: Part = { path: circle(0, 0, BODY_RADIUS), fill: FIGURE.shadow, opacity: 0.3 };

export function skaterPicture(kit: Kit, number: number | null): Picture {
  const parts = [
    STAND,
    placed({ turn: SKATER_TURN }, legs(kit)),
    ...outlined(`M15-15L${BLADE_REACH - 6} 3.5`, FIGURE.stick, 3),
    ...blade(-6, 4, 8, -3),
    ...arm(kit, 'M-7-18L6-25L16-18', 19.5, -13.5),
    ...arm(kit, 'M15 13L26 9L31-1', 33, -5),
    placed({ turn: SKATER_TURN }, [
      ...back(kit, number),
      { path: ellipse(0, -19.5, 5.5, 4.5), fill: SKIN_TONES[2], ...EDGE },
      ...helmet(kit),
    ]),
  ];
  return { ...SIZE, parts };
}

/** A goalie is square to his blade, with his pads out before him. */
export function goaliePicture(kit: Kit, number: number | null): Picture {
  const stripe = lightness(kit.base) > 0.9 ? kit.trim : kit.base;
  const pad = [
    { path: box(1, -29, 25, 15, 4.5), fill: FIGURE.pads, ...EDGE },
    { path: 'M13-26V-17M19-26V-17', stroke: stripe, width: 3 },
  ];
  const body = [
    paired(placed({ turn: 0.2 }, pad)),
    { path: box(-15, 10, 30, 15, 7), fill: trousers(kit), ...EDGE },
    ...outlined('M22-14L10-36', FIGURE.stick, 3),
    ...outlined(`M10-36L3 ${5 - BLADE_REACH}`, FIGURE.stick, 6),
    ...back(kit, number),
    placed({ x: 23, y: -8, turn: -0.3 }, [
      { path: box(-6, -9, 12, 18, 2.5), fill: FIGURE.pads, ...EDGE },
      { path: 'M0-4.5V4.5', stroke: stripe, width: 4 },
    ]),
    { path: ellipse(-23, -6, 7.5, 9), fill: FIGURE.pads, ...EDGE },
    { path: ellipse(-23.5, -6.5, 3.6, 4.8), fill: stripe },
    { path: `${ellipse(0, -18, 8, 8)}M-3-25V-20M3-25V-20`, fill: COLOURS.silver, ...EDGE },
    ...helmet(kit),
  ];
  return { ...SIZE, parts: [STAND, placed({ turn: Math.PI / 2 }, body), ...blade(-2, 4, 1, -8)] };
}

export function puckPicture(): Picture {
  const parts = [
    { path: circle(0, 0, PUCK_RADIUS), fill: FIGURE.puck },
    { path: circle(0, 0, PUCK_RADIUS - 7), stroke: FIGURE.puckGlow, width: 3 },
    { path: 'M-17.5-5A18 18 0 0 1-5-17.5', stroke: COLOURS.white, width: 1.6, opacity: 0.45 },
  ];
  return { width: 2 * PUCK_RADIUS + 4, height: 2 * PUCK_RADIUS + 4, parts };
}

/** A taped blade that curves from heel to toe, both measured from the centre of its circle. */
function blade(heelX: number, heelY: number, toeX: number, toeY: number): Part[] {
  const path = `M${heelX} ${heelY}Q1 1.5 ${toeX} ${toeY}`;
  const tape = { path: 'M-2.5-1.5l1.5 5M1.5-3l1.5 5', stroke: COLOURS.white, width: 1.2, opacity: 0.8 };
  return [placed({ x: BLADE_REACH }, [{ path, stroke: FIGURE.tape, width: 2 * BLADE_RADIUS - 2 }, tape])];
}

function outlined(path: string, stroke: string, width: number): Part[] {
  return [
    { path, stroke: FIGURE.outline, width: width + 2 * FIGURE.outlineWidth },
    { path, stroke, width },
  ];
}

function arm(kit: Kit, path: string, gloveX: number, gloveY: number): Part[] {
  return [...outlined(path, kit.base, 7.5), { path: circle(gloveX, gloveY, 4.8), fill: trousers(kit), ...EDGE }];
}

/** In mid-stride: one skate under him and the other pushing off. */
function legs(kit: Kit): Part[] {
  return [
    { path: 'M-7 23L-8 26.5M12 25L14 28.5', stroke: FIGURE.outline, width: 7 },
    ...outlined('M9 20L11 23.5', kit.base, 7),
    ...outlined('M-7.5 14V19.5M7 14L8 17.5', trousers(kit), 10),
  ];
}

function trousers(kit: Kit): string {
  return darker(lightness(kit.base) > 0.8 ? kit.trim : kit.base, 0.5);
}

function back(kit: Kit, number: number | null): Part[] {
  const numberPatch = { path: ellipse(0, 9, 12, 8), fill: kit.base };
  return [
    { clip: BACK, parts: [placed({ y: 4, scale: 0.66 }, cloth(kit)), numberPatch] },

    { path: BACK, ...EDGE },
    ...shirtNumber(kit, number, 9.5, 21),
  ];
}

function helmet(kit: Kit): Part[] {
  return [
    { path: ellipse(0, -9, 12, 11), fill: COLOURS.night, opacity: 0.35 },
    { path: ellipse(0, -11, 9.6, 10.2), fill: kit.base, ...EDGE },
    { path: 'M0-18.5V-4', stroke: kitInk(kit), width: 3.2 },
    { path: 'M-6-10Q-6.5-14-4.5-16.5', stroke: lighter(kit.base, 0.6), width: 1.6 },
  ];
}
