import { pick, type Random, seededRandom, seedFrom } from '../../../core/random.ts';
import { mix } from '../../../core/teams/colour.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import type { FaceLook } from '../../../core/teams/look.ts';
import { box, circle, ellipse } from '../paths.ts';
import { facet, type Part, paired, placed, stretched } from '../picture.ts';
import { COLOURS, darker, HAIR_COLOURS, kitInk, SKIN_TONES } from '../theme.ts';
import { BEARDS, BLEMISHES, BROWS, HAIRCUTS, HEADS, HELMET_STRIPES, MOUTHS, NOSES } from './features.ts';
import { cloth } from './kit-patterns.ts';

const SHOULDERS = 'M-48 52Q-47 35-30 31L-12 25H12L30 31Q47 35 48 52Z';
const HELMET = 'M-23 1V-14C-23-42 23-42 23-14V1L18.5 3L17-12Q16.5-15 13-15H-13Q-16.5-15-17-12L-18.5 3Z';
const MASK_SHELL = 'M-24-12C-24-43 24-43 24-12V10Q22 24 9 32H-9Q-22 24-24 10Z';
const MASK_OPENING = 'M-13-14Q-18-14-18-8V4Q-16 17-6 21H6Q16 17 18 4V-8Q18-14 13-14Z';
const HELMET_SHARE = 0.35;
const LIPS = '#5e2226';

/** An invented face. Whatever the look leaves open follows from its seed. */
export function headAndShoulders(look: FaceLook, kit: Kit, goalie: boolean): Part[] {
  const random = seededRandom(seedFrom('portrait', look.seed));
  const skin = chosen(SKIN_TONES, look.skin, pick(random, SKIN_TONES));
  const darkSkin = SKIN_TONES.indexOf(skin) >= SKIN_TONES.length - 2;
  const hair = chosen(HAIR_COLOURS, look.hair, pick(random, darkSkin ? HAIR_COLOURS.slice(0, 2) : HAIR_COLOURS));
  const haircut = pick(random, HAIRCUTS);
  const helmeted = random() < HELMET_SHARE;
  const build = 0.94 + random() * 0.14;
  const tilt = (random() - 0.5) * 0.12;
  const parting = pick(random, [-1, 1]);
  const features = face(random, skin, hair);

  const bareHead = [stretched(parting, 1, [{ path: haircut.front, fill: hair }])];
  const skaterTop = helmeted ? helmet(kit, random) : bareHead;
  const onNeck = (parts: Part[]): Part => placed({ y: -3, scale: 1.08, turn: tilt }, [stretched(build, 1, parts)]);
  return [
    onNeck(haircut.back ? [{ path: haircut.back, fill: darker(hair, 0.2) }] : []),
    { clip: SHOULDERS, parts: [placed({ y: 72, scale: 1.1 }, cloth(kit))] },
    facet(SHOULDERS),
    { path: 'M-13 27Q-10 38 0 43Q10 38 13 27', stroke: kitInk(kit), width: 7 },
    { path: 'M-11.5 10V28Q-9 36 0 40.5Q9 36 11.5 28V10Z', fill: shaded(skin, 0.3) },
    onNeck([...features, ...(goalie ? mask(kit) : skaterTop)]),
  ];
}

function chosen<Tone>(tones: readonly Tone[], index: number | undefined, otherwise: Tone): Tone {
  return (index === undefined ? undefined : tones[index]) ?? otherwise;
}

function shaded(skin: string, share: number): string {
  return mix(skin, '#8a3a26', share);
}

function face(random: Random, skin: string, hair: string): Part[] {
  const head = pick(random, HEADS);
  const beard = pick(random, BEARDS);
  const mouth = pick(random, MOUTHS);
  const eyeX = 7.6 + random() * 1.4;
  const eyeHeight = 1.9 + random() * 0.9;
  return [
    paired({ path: ellipse(19.5, 0, 3.6, 5), fill: shaded(skin, 0.14) }),
    { path: head, fill: skin },
    { clip: head, parts: [{ path: 'M9-40Q17 2 4 30H30V-40Z', fill: shaded(skin, 0.14) }] },
    paired({ path: ellipse(11.5, 5.5, 4, 2.6), fill: COLOURS.red, opacity: 0.14 }),
    { path: pick(random, BLEMISHES), stroke: shaded(skin, 0.42), width: 1.1 },
    ...(beard ? [{ path: beard[0], fill: hair, opacity: beard[1] }] : []),
    ...(beard?.[1] === 1 ? [{ path: box(-7.5, 11.8, 15, 7, 3.5), fill: skin }] : []),
    paired(
      { path: ellipse(eyeX, -3, 2.1, eyeHeight), fill: COLOURS.night },
      { path: pick(random, BROWS), stroke: darker(hair, 0.2), width: 1.8 + random() },
    ),
    { path: circle(-eyeX - 0.6, -3.9, 0.7) + circle(eyeX - 0.6, -3.9, 0.7), fill: COLOURS.white },
    { path: pick(random, NOSES), fill: shaded(skin, 0.38) },
    ...(mouth.teeth
      ? [
          { path: mouth.path, fill: LIPS },
          { path: mouth.teeth, fill: COLOURS.white },
        ]
      : [{ path: mouth.path, stroke: LIPS, width: 1.7 }]),
  ];
}

function helmet(kit: Kit, random: Random): Part[] {
  return [
    paired({ path: 'M20 1Q19 18 8 26', stroke: COLOURS.night, width: 1.3, opacity: 0.7 }),
    { path: HELMET, fill: kit.base, stroke: darker(kit.base, 0.4), width: 0.8 },
    { clip: HELMET, parts: [{ path: pick(random, HELMET_STRIPES), fill: kitInk(kit) }] },
    paired({ path: 'M8.5-28L9-22M14-25L14.5-21', stroke: darker(kit.base, 0.55), width: 2 }),
    facet(HELMET),
    {
      path: 'M-20-13H20V-1Q12 4 3 1H-3Q-12 4-20-1Z',
      fill: COLOURS.white,
      stroke: COLOURS.white,
      width: 0.8,
      opacity: 0.2,
    },
  ];
}

function mask(kit: Kit): Part[] {
  // The opening runs the other way round, which leaves a hole in the shell.
  const shell = MASK_SHELL + MASK_OPENING;
  const paintwork = [
    { path: 'M0-15L-7-40H7Z', fill: kitInk(kit) },
    paired({ path: 'M9-17L26-32V-22ZM10 24L26 6V16Z', fill: kitInk(kit) }),
  ];
  return [
    { path: shell, fill: kit.base, stroke: darker(kit.base, 0.4), width: 0.8 },
    { clip: shell, parts: paintwork },
    facet(shell),
    {
      path: `${MASK_OPENING}M-18 2.5Q0 7 18 2.5M-15 11Q0 14 15 11M0-14V21M-9 4.5L-7 20M9 4.5L7 20`,
      stroke: COLOURS.silver,
      width: 1.3,
    },
  ];
}
