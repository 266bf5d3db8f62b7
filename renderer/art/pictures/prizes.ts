import { mix } from '../../../core/teams/colour.ts';
import { box, circle, ellipse, star } from '../paths.ts';
import { facet, type Picture, paired, placed } from '../picture.ts';
import { COLOURS, darker, lighter } from '../theme.ts';
import { crossedSticks } from './charges.ts';

const CUP = 'M-24-41H24V-24Q24-3 6 4L4 8V15L13 23V27H-13V23L-4 15V8L-6 4Q-24-3-24-24Z';
const PLINTH = 'M-19 27H19L22 43H26V48H-26V43H-22Z';
const METALS = [COLOURS.gold, COLOURS.silver, COLOURS.bronze];

function engraving(metal: string): string {
  return mix(metal, '#5a2c00', 0.55);
}

export function trophyPicture(): Picture {
  const { gold } = COLOURS;
  const deepGold = mix(gold, '#c26a00', 0.5);
  const parts = [
    paired({ path: 'M23-34H37V-26Q37-10 17-6', stroke: deepGold, width: 4.5 }),
    { path: CUP, fill: gold },
    { clip: CUP, parts: [{ path: box(0, -50, 30, 80), fill: deepGold, opacity: 0.45 }] },
    { path: 'M-18-35V-24Q-18-15-13-9', stroke: COLOURS.white, width: 2.6, opacity: 0.7 },
    { path: box(-27, -46, 54, 6, 2.5) + ellipse(0, 9, 7.5, 2.6), fill: lighter(gold, 0.4) },
    placed({ y: -21, scale: 0.52 }, crossedSticks(engraving(gold), gold)),
    { path: PLINTH, fill: lighter(COLOURS.line, 0.14) },
    { path: box(-11, 31.5, 22, 8, 1.5), fill: gold },
    facet(PLINTH),
    { path: star(-35, 6, 6, 4, 0.25) + star(33, 12, 4, 4, 0.25) + star(35, -44, 5, 4, 0.25), fill: lighter(gold, 0.7) },
  ];
  return { width: 84, height: 100, parts };
}

export function medalPicture(place: number): Picture {
  const metal = METALS[place - 1] ?? COLOURS.muted;
  const disc = circle(0, 16, 33);
  const parts = [
    { path: 'M33-49H11L-12-10H10Z', fill: darker(COLOURS.red, 0.15) },
    { path: 'M25-49H19L-4-10H2Z', fill: COLOURS.silver },
    { path: 'M-33-49H-11L12-10H-10Z', fill: COLOURS.iceBlue },
    { path: 'M-25-49H-19L4-10H-2Z', fill: COLOURS.white },
    { path: disc, fill: lighter(metal, 0.35) },
    { path: circle(0, 16, 26), fill: metal, stroke: mix(metal, engraving(metal), 0.45), width: 2 },
    facet(disc),
    { text: String(place), x: -1, y: 16, size: 40, fill: darker(metal, 0.75), italic: true },
  ];
  return { width: 72, height: 100, parts };
}
