import type { MatchEvent } from '../../../core/match/events.ts';
import { BLADE_REACH, type Point } from '../../../core/match/geometry.ts';
import { distance, length, shortTurn } from '../../../core/match/plane.ts';
import type { GoalPlay } from '../../../core/match/record.ts';
import { figureIndex, type Slot } from '../../../core/match/sides.ts';
import type { MatchView } from '../../../core/match/view.ts';

/** One thing to do, from one position. It is set up again until it is done. */
export interface Drill {
  /** Home's figures on the table. Those without a place stay where they are. */
  skaters: Partial<Record<Slot, Point | null>>;
  /** Their blades' angle, where it is not up the ice. */
  facing?: number;
  /** The visitors' goalie plays, or stands still at this y. Left out, it is off the table. */
  goalie?: 'playing' | number;
  puck: Point;
  /** The puck is sent off at this velocity, in units a second, after a moment to look. */
  feed?: Point;
  target?: Point;
  /** Who may keep the puck: once none of them has it, the drill starts again. Null where it plays no part. */
  handlers: readonly Slot[] | null;
  isDone(view: MatchView, events: readonly MatchEvent[]): boolean;
}

/** In units. */
const ON_TARGET = 35;
/** In radians. */
const POINTING = 0.25;
/** Harder than any tap, in units a second. */
const SLAP_SHOT = 3400;
/** A trapped puck is slower than this, in units a second. */
const TRAPPED_SPEED = 120;
/** Out of the way, in a drill that needs no puck. */
const FAR_CORNER = { x: -640, y: -270 };

function slideTo(slot: Slot, from: Point | null, target: Point): Drill {
  return {
    skaters: { [slot]: from },
    puck: FAR_CORNER,
    target,
    handlers: null,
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

function goalIn(events: readonly MatchEvent[]): GoalPlay | undefined {
  return events.filter((event) => event.kind === 'goal').find(({ side }) => side === 'home');
}

function shootPast(goalie: number, leastSpeed = 0): Drill {
  return {
    skaters: { C: { x: 100, y: -32 } },
    goalie,
    puck: { x: 165, y: 5 },
    handlers: ['C'],
    isDone: (_view, events) => (goalIn(events)?.speed ?? 0) > leastSpeed,
  };
}

function meet(puck: Point, feed: Point): Drill {
  return {
    skaters: { C: { x: 150, y: -26 } },
    puck,
    feed,
    handlers: [],
    isDone: (_view, events) => events.some((event) => event.kind === 'oneTimer' && event.timing === 'good'),
  };
}

/** A shot from so near that the goalie has to be there before it. */
function save(corner: number): Drill {
  const [puck, target] = [
    { x: -270, y: 0 },
    { x: -420, y: corner },
  ];
  return {
    skaters: { G: { x: target.x, y: 0 }, C: { x: 200, y: -20 } },
    puck,
    feed: { x: -SLAP_SHOT, y: (SLAP_SHOT * corner) / (puck.x - target.x) },
    target,
    handlers: [],
    isDone: ({ figures }, events) =>
      events.some((event) => event.kind === 'hit' && event.slot === 'G' && event.speed > SLAP_SHOT / 4) &&
      distance(figures[figureIndex('home', 'G')] ?? puck, target) < ON_TARGET,
  };
}

function turnTo(angle: number): Drill {
  const centre = { x: 100, y: -32 };
  return {
    skaters: { C: centre },
    puck: FAR_CORNER,
    target: { x: centre.x + 2 * BLADE_REACH * Math.cos(angle), y: centre.y + 2 * BLADE_REACH * Math.sin(angle) },
    handlers: null,
    isDone: ({ figures }) => Math.abs(shortTurn((figures[figureIndex('home', 'C')]?.angle ?? 0) - angle)) < POINTING,
  };
}

/** The puck lies beside the centre, with the blade drawn back behind it. */
function flick(facing: number, puck: Point): Drill {
  return {
    skaters: { C: { x: 220, y: -17 } },
    facing,
    puck,
    handlers: ['C'],
    isDone: (_view, events) => goalIn(events) !== undefined,
  };
}

export const SLIDES = [
  slideTo('C', { x: -96, y: -57 }, { x: 260, y: -12 }),
  slideTo('C', null, { x: -30, y: -49 }),
  slideTo('LW', { x: 200, y: 290 }, { x: 645, y: 20 }),
];
export const TRAPS = [
  trap({ x: -96, y: -57 }, { x: 230, y: -340 }, { x: 0, y: 1400 }, { x: 180, y: -22 }),
  trap({ x: 300, y: -7 }, { x: -10, y: 340 }, { x: 0, y: -1450 }, { x: -60, y: -52 }),
];
export const PASSES = [passTo('RW', { x: 200, y: -312 }), passTo('LW', { x: 200, y: 290 })];
export const SHOTS = [shootPast(-45), shootPast(45)];
export const SLAP_SHOTS = [shootPast(-28, SLAP_SHOT), shootPast(28, SLAP_SHOT)];
export const ONE_TIMERS = [meet({ x: 200, y: -355 }, { x: 0, y: 1000 }), meet({ x: 200, y: 355 }, { x: 0, y: -1150 })];
export const SAVES = [save(52), save(-52)];
export const SPINS = [turnTo(2), turnTo(-2)];
export const FLICKS = [flick(2.6, { x: 254, y: 33 }), flick(-2.2, { x: 259, y: -63 })];

export const SHOVEL: Drill = {
  skaters: { C: { x: 180, y: -22 }, RW: { x: 260, y: -310 } },
  goalie: 'playing',
  puck: { x: 320, y: -275 },
  handlers: ['RW', 'C'],
  isDone: (_view, events) => goalIn(events)?.slot === 'C' && goalIn(events)?.oneTimer === true,
};
