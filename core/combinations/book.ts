import { type Combination, FIRST_TIME, type Leg } from './combination.ts';

// Real combinations. Who plays the puck, and where to, is from the catalogue of the Norwegian Table Hockey Federation
// (github.com/amundfylling/puck.no); the zones and times are fitted to this table.

/** Time to stop the puck and send it on, in seconds. */
const QUICKLY = 1.8;

const centreHasIt: Leg = { by: 'C', zone: [-150, 380], spot: 170 };
const centreFires: Leg = { by: 'C', zone: [-20, 390], spot: 250, within: FIRST_TIME };
const deepWing: Leg = { by: 'RW', zone: [-190, 60], spot: -40 };
const deepCentreFires: Leg = { by: 'C', zone: [-150, 310], spot: 140, within: FIRST_TIME };
const leftBackFires: Leg = { by: 'LD', zone: [-420, 110], spot: -70, within: FIRST_TIME };
const leftWingRims: Leg = { by: 'LW', zone: [450, 690], spot: 520, isRim: true };

/** From the easiest to the hardest. Stored goals and medals know them by these keys. */
export const BOOK = {
  shovel: {
    legs: [{ by: 'RW', zone: [-190, 690], spot: 280 }, centreFires],
    corner: 'either',
    defence: { slot: 'LD', leg: 0 },
  },
  maltzev: {
    legs: [{ by: 'RW', zone: [130, 380], spot: 210, carry: 'up', isRun: true }],
    corner: 'right',
    defence: { slot: 'LD', leg: 0 },
  },
  sledgehammer: {
    legs: [{ by: 'RW', zone: [-100, 260], spot: 110, carry: 'back', isRun: true }],
    corner: 'right',
    defence: { slot: 'LD', leg: 0 },
  },
  hjerpe: {
    legs: [{ by: 'C', zone: [110, 390], spot: 210, carry: 'left' }],
    corner: 'left',
    defence: { slot: 'G', leg: 0 },
  },
  soren: {
    legs: [{ by: 'C', zone: [110, 390], spot: 210, carry: 'right' }],
    corner: 'right',
    defence: { slot: 'G', leg: 0 },
  },
  spade: { legs: [deepWing, deepCentreFires], corner: 'left', defence: { slot: 'G', leg: 1 } },
  hagerup: { legs: [deepWing, deepCentreFires], corner: 'right', defence: { slot: 'G', leg: 1 } },
  lindahl: {
    legs: [{ by: 'RW', zone: [160, 660], spot: 300, carry: 'up' }, centreFires],
    corner: 'either',
    defence: { slot: 'LD', leg: 0 },
  },
  heelShovel: {
    legs: [{ by: 'RW', zone: [60, 420], spot: 260, carry: 'back' }, centreFires],
    corner: 'either',
    defence: { slot: 'LD', leg: 0 },
  },
  centrifuge: {
    legs: [{ by: 'LW', zone: [70, 420], spot: 270, carry: 'back' }, centreFires],
    corner: 'either',
    defence: { slot: 'RD', leg: 0 },
  },
  halfAgdur: {
    legs: [centreHasIt, { by: 'LW', zone: [70, 420], spot: 260, within: FIRST_TIME }],
    corner: 'either',
    defence: { slot: 'RD', leg: 0 },
  },
  fakieHalfAgdur: {
    legs: [centreHasIt, { by: 'RW', zone: [-190, 420], spot: 260, within: FIRST_TIME }],
    corner: 'either',
    defence: { slot: 'LD', leg: 0 },
  },
  centreKnife: { legs: [centreHasIt, leftBackFires], corner: 'either', defence: { slot: 'C', leg: 0 } },
  longKnife: {
    legs: [{ by: 'RW', zone: [-190, 420], spot: 60 }, leftBackFires],
    corner: 'either',
    defence: { slot: 'C', leg: 0 },
  },
  velodrome: {
    legs: [leftWingRims, { by: 'RW', zone: [-190, 430], spot: 250, within: 2.8 }],
    corner: 'either',
    defence: { slot: 'LD', leg: 1 },
  },
  agdur: {
    legs: [centreHasIt, { by: 'LW', zone: [70, 520], spot: 270, within: QUICKLY }, centreFires],
    corner: 'right',
    defence: { slot: 'RD', leg: 0 },
  },
  fakieAgdur: {
    legs: [centreHasIt, { by: 'RW', zone: [-190, 520], spot: 270, within: QUICKLY }, centreFires],
    corner: 'left',
    defence: { slot: 'LD', leg: 0 },
  },
  castling: {
    legs: [
      { by: 'C', zone: [-150, 380], spot: 20, standsAhead: true },
      { by: 'RD', zone: [-520, -40], spot: -240, within: QUICKLY },
      leftBackFires,
    ],
    corner: 'either',
    defence: { slot: 'C', leg: 1 },
  },
  carousel: {
    legs: [leftWingRims, { by: 'RW', zone: [-190, 660], spot: 250, within: QUICKLY }, centreFires],
    corner: 'either',
    defence: { slot: 'G', leg: 2 },
  },
} as const satisfies Record<string, Combination>;

export type CombinationName = keyof typeof BOOK;
export const COMBINATIONS = Object.keys(BOOK) as [CombinationName, ...CombinationName[]];

export function combinationOf(name: CombinationName): Combination {
  return BOOK[name];
}
