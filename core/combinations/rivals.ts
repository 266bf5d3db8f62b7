import { pick, seededRandom, seedFrom, shuffled } from '../random.ts';
import type { Nation, Team } from '../teams/team.ts';
import { COMBINATIONS, type CombinationName } from './book.ts';

/** Corners are as the shooter sees them. `computer/defence.ts` makes each of them true. */
export const WEAKNESSES = ['leftCorner', 'rightCorner', 'oneTimers', 'nearPost', 'longShots'] as const;
export type Weakness = (typeof WEAKNESSES)[number];

/** How the computer plays one team. */
export interface Rival {
  repertoire: readonly CombinationName[];
  weakness: Weakness;
}

const REPERTOIRE = 3;

const NATIONS: Record<Nation, Rival> = {
  CAN: { repertoire: ['hjerpe', 'spade', 'centreKnife'], weakness: 'nearPost' },
  RUS: { repertoire: ['maltzev', 'centrifuge', 'lindahl'], weakness: 'longShots' },
  USA: { repertoire: ['soren', 'halfAgdur', 'hagerup'], weakness: 'oneTimers' },
  SWE: { repertoire: ['shovel', 'agdur', 'fakieHalfAgdur'], weakness: 'leftCorner' },
  FIN: { repertoire: ['heelShovel', 'spade', 'castling'], weakness: 'rightCorner' },
  CZE: { repertoire: ['fakieAgdur', 'centrifuge', 'castling'], weakness: 'oneTimers' },
};

/** A club's follows from its name, so it is the same in every match. */
export function rivalOf({ nation, name }: Pick<Team, 'nation' | 'name'>): Rival {
  if (nation) return NATIONS[nation];
  const random = seededRandom(seedFrom('rival', name));
  // A play that begins in the corner comes too seldom to be known by.
  const common = COMBINATIONS.filter((combination) => !SELDOM.includes(combination));
  return { repertoire: shuffled(random, common).slice(0, REPERTOIRE), weakness: pick(random, WEAKNESSES) };
}

const SELDOM: readonly CombinationName[] = ['velodrome', 'carousel'];
