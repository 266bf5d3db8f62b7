import type { Way } from '../../../core/match/controls.ts';
import type { Move } from '../../input/KeysOf.tsx';
import {
  type Drill,
  FLICKS,
  ONE_TIMERS,
  PASSES,
  SAVES,
  SHOTS,
  SHOVEL,
  SLAP_SHOTS,
  SLIDES,
  SPINS,
  TRAPS,
} from './drills.ts';

const LESSONS = {
  slide: { moves: ['slide'], drills: SLIDES },
  trap: { moves: ['slide'], drills: TRAPS },
  aimedPass: { moves: ['slide', 'pass'], drills: PASSES },
  windUp: { moves: ['slide', 'shoot'], drills: SLAP_SHOTS },
  oneTimer: { moves: ['shoot'], drills: ONE_TIMERS },
  goalie: { moves: ['goalie'], drills: SAVES },
  rod: { moves: ['slide'], drills: SLIDES },
  spin: { moves: ['spin'], drills: SPINS },
  flick: { moves: ['spin', 'flick'], drills: FLICKS },
  secondHand: { moves: ['secondRod', 'goalie'], drills: SAVES },
  pass: { moves: ['slide', 'pass'], drills: PASSES },
  shoot: { moves: ['slide', 'shoot'], drills: SHOTS },
  shovel: { moves: ['pass', 'shoot'], drills: [SHOVEL] },
} as const;

export interface Lesson {
  name: keyof typeof LESSONS;
  /** The controls that are shown beside the task. */
  moves: readonly Move[];
  drills: readonly Drill[];
}

const TAUGHT: Record<Way, readonly Lesson['name'][]> = {
  standard: ['slide', 'trap', 'aimedPass', 'windUp', 'oneTimer', 'goalie'],
  rods: ['rod', 'spin', 'flick', 'secondHand'],
  assisted: ['slide', 'trap', 'pass', 'shoot', 'shovel'],
};

export function lessonsFor(way: Way): Lesson[] {
  return TAUGHT[way].map((name) => ({ name, ...LESSONS[name] }));
}
