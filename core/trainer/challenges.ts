import { COMBINATIONS } from '../combinations/book.ts';
import { besideSlot } from '../combinations/layout.ts';
import { GOAL_LINE_X } from '../match/geometry.ts';
import { FIGURE_REACH } from '../match/physics/figure.ts';
import type { Practice, Presence } from '../match/practice.ts';
import { SKATERS, SLOTS, type Slot } from '../match/sides.ts';
import { pick } from '../random.ts';
import { fateOfShot, hasScored, mistiming, secondsAway } from './judge.ts';
import { attemptAt, opponentAt } from './lessons.ts';
import type { ChallengeName } from './results.ts';
import type { Exercise } from './session.ts';

/** In seconds. */
const PENALTY_TIME = 5;
const FEED_AFTER = 0.7;
const FEED_OVER = 2.2;
const ONE_STROKE = 0.1;
const PASS_LOST = 1.2;
/** In units a second. */
const FEED_SPEED = 1200;
/** A goalie that stands this far to one side leaves the other corner open, in units. */
const GOALIE_ASIDE = 32;
/** The x at which each skater stands in the relay. */
const RELAY: Partial<Record<Slot, number>> = { LD: -150, RD: -220, C: 100, LW: 260, RW: 200 };

const AGAINST_THE_CLOCK = { limits: { seconds: 45 }, pace: 1, pause: 0.3 };

export const EXERCISES: Record<ChallengeName, Exercise> = {
  shootOut: {
    limits: { attempts: 10 },
    pace: 1,
    pause: 1.2,
    deal(table, random) {
      setOut(table, { C: -96 }, 'playing');
      table.placePuck({ x: 0, y: -45 });
      return {
        opponent: opponentAt(table, 'medium', random),
        judge(events) {
          const isLate = table.view.seconds - (table.spells()[0]?.beganAt ?? Infinity) > PENALTY_TIME;
          return fateOfShot(table, 0, events) ?? (isLate && secondsAway(table) === null ? 'timeUp' : null);
        },
      };
    },
  },
  corners: {
    ...AGAINST_THE_CLOCK,
    deal(table, random) {
      const [slot, x] = pick(random, [
        ['C', 60],
        ['C', 220],
        ['LD', -120],
        ['RD', -160],
      ] as const);
      setOut(table, { [slot]: x - FIGURE_REACH }, 'parked', pick(random, [GOALIE_ASIDE, -GOALIE_ASIDE]));
      table.placePuck(besideSlot(slot, x, 0));
      return { judge: (events) => fateOfShot(table, 0, events) };
    },
  },
  oneTimers: {
    ...AGAINST_THE_CLOCK,
    deal(table, random) {
      const from = { x: 200 + 100 * random(), y: pick(random, [330, -330]) };
      let isFed = false;
      setOut(table, { C: from.x - 60 }, 'lifted');
      table.placePuck(from);
      return {
        judge(events, seconds) {
          if (!isFed && seconds >= FEED_AFTER) table.placePuck(from, { x: 0, y: -Math.sign(from.y) * FEED_SPEED });
          isFed = seconds >= FEED_AFTER;
          const [spell] = table.spells();
          if (spell && spell.endedAt > spell.beganAt + ONE_STROKE) return 'notFirstTime';
          return hasScored(events) ? 'done' : (mistiming(events) ?? (seconds > FEED_OVER ? 'wide' : null));
        },
      };
    },
  },
  relay: {
    ...AGAINST_THE_CLOCK,
    deal(table, random) {
      const passer = pick(random, SKATERS);
      const receiver = pick(
        random,
        SKATERS.filter((slot) => slot !== passer && !(slot.endsWith('W') && passer.endsWith('W'))),
      );
      setOut(table, { ...RELAY, [passer]: (RELAY[passer] ?? 0) - FIGURE_REACH }, 'lifted');
      table.placePuck(besideSlot(passer, RELAY[passer] ?? 0, 0));
      return {
        target: table.view.figures[SLOTS.indexOf(receiver)],
        judge() {
          const taker = table.spells().find(({ figure }) => figure.slot !== passer)?.figure.slot;
          if (taker) return taker === receiver ? 'done' : 'wrongLane';
          return (secondsAway(table) ?? 0) > PASS_LOST ? 'wrongLane' : null;
        },
      };
    },
  },
  recital: {
    ...AGAINST_THE_CLOCK,
    limits: { seconds: 90 },
    pause: 0.6,
    deal: (table, random) => attemptAt(table, pick(random, COMBINATIONS), 'none'),
  },
};

/** Leaves these of home's skaters on the table, each at its x, and at most the goalie against them. */
function setOut(table: Practice, skaters: Partial<Record<Slot, number>>, goalie: Presence, goalieY = 0): void {
  for (const slot of SLOTS) {
    const x = skaters[slot];
    table.setPresence('home', slot, x === undefined ? 'lifted' : 'playing');
    table.setPresence('away', slot, slot === 'G' ? goalie : 'lifted');
    if (x !== undefined) table.placeFigure('home', slot, besideSlot(slot, x, 0), 0);
  }
  table.placeFigure('away', 'G', { x: GOAL_LINE_X, y: goalieY }, Math.PI);
}
