import type { Point } from '../../../core/match/geometry.ts';
import { distance, length } from '../../../core/match/plane.ts';
import type { GoalPlay } from '../../../core/match/record.ts';
import { figureIndex, type Slot } from '../../../core/match/sides.ts';
import type { MatchView } from '../../../core/match/view.ts';

export type LessonName = 'slide' | 'trap' | 'pass' | 'shoot' | 'shovel';

/** One thing to do, from one position. It is set up again until it is done. */
export interface Drill {
  /** Home's skaters on the table. Those without a place stay where they are. */
  skaters: Partial<Record<Slot, Point | null>>;
  /** The visitors' goalie plays, or stands still at this y. Left out, it is off the table. */
  goalie?: 'playing' | number;
  puck: Point;
  /** The puck is sent off at this velocity, in units a second, after a moment to look. */
  feed?: Point;
  target?: Point;
  /** Who is to have the puck. When it comes to rest with nobody of these, the drill starts again. */
  handlers: readonly Slot[];
  isDone(view: MatchView, goal: GoalPlay | null): boolean;
}

/** In units. */
const ON_TARGET = 35;
/** A trapped puck is slower than this, in units a second. */
const TRAPPED_SPEED = 120;
/** Out of the way, in a drill that needs no puck. */
const FAR_CORNER = { x: -640, y: -270 };

function slideTo(slot: Slot, from: Point | null, target: Point): Drill {
  return {
    skaters: { [slot]: from },
    puck: FAR_CORNER,
    target,
    handlers: [],
    isDone: ({ figures }) => distance(figures[figureIndex('home', slot)] ?? FAR_CORNER, target) < ON_TARGET,
  };
}

function has(slot: Slot, { holder, puck, puckVelocity, figures }: MatchView): boolean {
  const isAtHand = distance(figures[figureIndex('home', slot)] ?? puck, puck) < 95;
  return holder?.slot === slot && isAtHand && length(puckVelocity.x, puckVelocity.y) < TRAPPED_SPEED;
}

function trap(centre: Point, puck: Point, feed: Point, target: Point): Drill {
  return { skaters: { C: centre }, puck, feed, target, handlers: ['C'], isDone: (view) => has('C', view) };
}

function passTo(wing: Slot, target: Point): Drill {
  return {
    skaters: { C: { x: 0, y: -45 }, LW: { x: 200, y: 290 }, RW: { x: 200, y: -312 } },
    puck: { x: 65, y: -5 },
    target,
    handlers: ['C', wing],
    isDone: (view) => has(wing, view),
  };
}

function shootPast(goalie: number): Drill {
  return {
    skaters: { C: { x: 100, y: -32 } },
    goalie,
    puck: { x: 165, y: 5 },
    handlers: ['C'],
    isDone: (_view, goal) => goal?.side === 'home',
  };
}

const shovel: Drill = {
  skaters: { C: { x: 180, y: -22 }, RW: { x: 260, y: -310 } },
  goalie: 'playing',
  puck: { x: 320, y: -275 },
  handlers: ['RW', 'C'],
  isDone: (_view, goal) => goal?.slot === 'C' && goal.oneTimer,
};

export const LESSONS: readonly { name: LessonName; drills: readonly Drill[] }[] = [
  {
    name: 'slide',
    drills: [
      slideTo('C', { x: -96, y: -57 }, { x: 260, y: -12 }),
      slideTo('C', null, { x: -30, y: -49 }),
      slideTo('LW', { x: 200, y: 290 }, { x: 645, y: 20 }),
    ],
  },
  {
    name: 'trap',
    drills: [
      trap({ x: -96, y: -57 }, { x: 230, y: -340 }, { x: 0, y: 1400 }, { x: 180, y: -22 }),
      trap({ x: 300, y: -7 }, { x: -10, y: 340 }, { x: 0, y: -1450 }, { x: -60, y: -52 }),
    ],
  },
  { name: 'pass', drills: [passTo('RW', { x: 200, y: -312 }), passTo('LW', { x: 200, y: 290 })] },
  { name: 'shoot', drills: [shootPast(-45), shootPast(45)] },
  { name: 'shovel', drills: [shovel] },
];
