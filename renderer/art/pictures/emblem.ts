import { pick, seededRandom, seedFrom } from '../../../core/random.ts';
import { mix } from '../../../core/teams/colour.ts';
import { circle, star } from '../paths.ts';
import { facet, type Part, type Picture, placed } from '../picture.ts';
import { COLOURS, darker, EMBLEM_COLOURS, RINK } from '../theme.ts';
import { initialsOf } from './badge.ts';
import { CHARGES, crossedSticks } from './charges.ts';

/** Matches outside any tournament carry the game's own name, and its own colours and sticks. */
const HOUSE_NAME = 'shaibu';
const RIMS = [circle(0, 0, 48), star(0, 0, 49.5, 24, 0.93), star(0, 0, 49.5, 6, 1), star(0, 0, 49.5, 12, 0.92)];
const LEGEND_RADIUS = 35.5;
const LEGEND_SIZE = 12.5;
/** The most of the ring that the name may take, in radians. */
const LEGEND_ARC = 4.5;
const MAX_LEGEND_LETTERS = 32;

/** `onIce` gives the pale print for centre ice, which figures and the puck stand out against. */
export function emblemPicture(name: string, onIce = false): Picture {
  const random = seededRandom(seedFrom('emblem', name));
  const isHouse = name.toLowerCase() === HOUSE_NAME;
  const [colour, metal] = isHouse ? EMBLEM_COLOURS[0] : pick(random, EMBLEM_COLOURS);
  const charge = isHouse ? crossedSticks : pick(random, CHARGES);
  const ground = onIce ? mix(RINK.ice, colour, RINK.emblemStrength) : colour;
  const rim = pick(random, RIMS);
  const { edge, ring, device, letters } = onIce
    ? { edge: ground, ring: RINK.ice, device: RINK.ice, letters: ground }
    : { edge: metal, ring: darker(ground, 0.45), device: COLOURS.white, letters: COLOURS.white };
  const stars = [-1, 0, 1].map((place) =>
    placed({ turn: place * 0.36 }, [{ path: star(0, LEGEND_RADIUS, place === 0 ? 5.5 : 4), fill: edge }]),
  );
  const parts = [
    { path: rim, fill: edge },
    { path: circle(0, 0, 44), fill: ring },
    { path: circle(0, 0, 26.5), fill: ground, stroke: edge, width: 1.6 },
    placed({ scale: 0.85 }, charge(device, ground)),
    ...legend(name, letters),
    ...stars,
    ...(onIce ? [] : [facet(rim)]),
  ];
  return { width: 100, height: 100, parts };
}

/** The name, letter by letter over the top of the ring. */
function legend(name: string, fill: string): Part[] {
  const whole = [...new Intl.Segmenter().segment(name.trim().toUpperCase())].map(({ segment }) => segment);
  const letters = whole.length > MAX_LEGEND_LETTERS ? [...initialsOf(name)] : whole;
  const length = letters.reduce((sum, letter) => sum + letterWidth(letter), 0);
  const size = Math.min(LEGEND_SIZE, (LEGEND_ARC * LEGEND_RADIUS) / length);
  let along = -length / 2;
  return letters.map((text) => {
    const turn = ((along + letterWidth(text) / 2) * size) / LEGEND_RADIUS;
    along += letterWidth(text);
    return placed({ turn }, [{ text, x: 0, y: -LEGEND_RADIUS, size, fill }]);
  });
}

/** With its spacing, as a share of the size. A picture is data, so it has no font to measure. */
function letterWidth(letter: string): number {
  if (/[ IJ1.,:'!-]/.test(letter)) return 0.46;
  return /[MWЖМФШЩЫЮ]/.test(letter) ? 1.06 : 0.77;
}
