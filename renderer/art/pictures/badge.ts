import { pick, seededRandom, seedFrom } from '../../../core/random.ts';
import type { Team } from '../../../core/teams/team.ts';
import { box, circle } from '../paths.ts';
import { facet, type Part, type Picture, placed } from '../picture.ts';
import { COLOURS, inkOn, kitInk } from '../theme.ts';
import { CHARGES } from './charges.ts';
import { flagParts } from './flags.ts';

export type BadgedTeam = Pick<Team, 'name' | 'nation' | 'crest' | 'kit'>;

const SHIELDS = [
  'M0-47Q18-38 39-39V6Q39 33 0 47Q-39 33-39 6V-39Q-18-38 0-47Z',
  'M0-47L41-25V25L0 47L-41 25V-25Z',
  circle(0, 0, 45),
  'M-38-44H38V29L0 47L-38 29Z',
  'M-26-44H26L41-29L35 30L0 47L-35 30L-41-29Z',
  'M-39-44L-18-39L0-47L18-39L39-44V12Q39 40 0 47Q-39 40-39 12Z',
];

export function badgePicture(team: BadgedTeam): Picture {
  return { width: 100, height: 100, parts: team.nation ? flagParts(team.nation) : crestParts(team) };
}

/** The first letters of the words, or the beginning of a single word. */
export function initialsOf(name: string, letters = 3): string {
  const words = (
    name
      .normalize()
      .toUpperCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => [...word]);
  return (words.length > 1 ? words.map(([first]) => first) : words.flat()).slice(0, letters).join('');
}

function crestParts({ name, crest, kit }: BadgedTeam): Part[] {
  const random = seededRandom(seedFrom('crest', crest));
  const shield = pick(random, SHIELDS);
  const ink = kitInk(kit);
  return [
    { path: shield, stroke: COLOURS.muted, width: 6, opacity: 0.6 },
    {
      clip: shield,
      parts: [
        { path: box(-50, -50, 100, 100), fill: kit.base },
        { path: box(-50, 11, 100, 20), fill: ink },
        { path: box(-50, 31, 100, 20), fill: kit.accent },
      ],
    },
    { path: shield, stroke: ink, width: 4 },
    placed({ y: -14, scale: 0.95 }, pick(random, CHARGES)(ink, kit.base)),
    { text: initialsOf(name), x: 0, y: 21, size: 19, fill: inkOn(ink) },
    facet(shield),
  ];
}
