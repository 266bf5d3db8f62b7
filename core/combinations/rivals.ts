import { pick, seededRandom, seedFrom } from '../random.ts';
import type { Nation, Team } from '../teams/team.ts';
import type { CombinationName } from './book.ts';

/** Corners are as the shooter sees them. `computer/defence.ts` makes each of them true. */
export const WEAKNESSES = ['leftCorner', 'rightCorner', 'oneTimers', 'nearPost', 'longShots'] as const;
export type Weakness = (typeof WEAKNESSES)[number];

/** How the computer plays one team. */
export interface Rival {
  repertoire: readonly CombinationName[];
  weakness: Weakness;
}

/** None has the centrifuge: at Hard every side scores by it as often, so it tells nothing about one. */
const NATIONS: Record<Nation, Rival> = {
  CAN: { repertoire: ['hjerpe', 'spade', 'centreKnife'], weakness: 'nearPost' },
  RUS: { repertoire: ['maltzev', 'lindahl', 'agdur'], weakness: 'longShots' },
  USA: { repertoire: ['soren', 'halfAgdur', 'hagerup'], weakness: 'oneTimers' },
  SWE: { repertoire: ['shovel', 'agdur', 'fakieHalfAgdur'], weakness: 'leftCorner' },
  FIN: { repertoire: ['heelShovel', 'spade', 'castling'], weakness: 'rightCorner' },
  CZE: { repertoire: ['fakieAgdur', 'shovel', 'castling'], weakness: 'oneTimers' },
};

/**
 * A club takes one from each row, so that it is never known by rare plays alone. The first row scores most often.
 * Plays from the corner and long ones to the back are left out: below Hard they hardly ever score.
 */
const CLUB_PLAYS: readonly (readonly CombinationName[])[] = [
  ['shovel', 'centrifuge', 'heelShovel', 'hjerpe'],
  ['soren', 'halfAgdur', 'fakieHalfAgdur', 'agdur', 'fakieAgdur', 'centreKnife'],
  ['maltzev', 'sledgehammer', 'spade', 'hagerup', 'lindahl'],
];

/** A club's follows from its name, so it is the same in every match. */
export function rivalOf({ nation, name }: Pick<Team, 'nation' | 'name'>): Rival {
  if (nation) return NATIONS[nation];
  const random = seededRandom(seedFrom('rival', name));
  return { weakness: pick(random, WEAKNESSES), repertoire: CLUB_PLAYS.map((plays) => pick(random, plays)) };
}
