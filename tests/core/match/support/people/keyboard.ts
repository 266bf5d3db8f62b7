// What every scripted person shares: late eyes, unsteady fingers, and the window's own keyboard.
import { DEFAULT_KEYS } from '../../../../../core/bindings.ts';
import { Eyes } from '../../../../../core/match/computer/eyes.ts';
import { restingControls } from '../../../../../core/match/controls.ts';
import { attackOf } from '../../../../../core/match/hands/lanes.ts';
import { distance } from '../../../../../core/match/plane.ts';
import { figureIndex } from '../../../../../core/match/sides.ts';
import { STEP_SECONDS, STEPS_PER_TICK } from '../../../../../core/match/time.ts';
import { seededRandom } from '../../../../../core/random.ts';
import { createKeys } from '../../../../../renderer/input/keys.ts';

const LOOK_SECONDS = STEPS_PER_TICK * STEP_SECONDS;
const BOUND = DEFAULT_KEYS.leftKeys;

/**
 * Each of `hands` is asked whenever its fingers are free, and gives phrases: [seconds, ...actions held]. The person
 * sees the table 200 to 300 ms late, and every phrase lasts up to 20% more or less than was meant.
 */
export function onKeyboard(...hands) {
  return (match, side, seed) => {
    const random = seededRandom(seed);
    const looksLate = Math.round((0.2 + 0.1 * random()) / LOOK_SECONDS);
    const eyes = new Eyes(match.view, side, looksLate);
    const keys = createKeys(BOUND);
    const me = { side, random, attack: attackOf(side), late: looksLate * LOOK_SECONDS, now: 0, since: 0, had: null };
    const fingers = hands.map(() => []);
    const wobbled = ([seconds, ...actions]) =>
      Array(Math.max(1, Math.round((seconds * (0.8 + 0.4 * random())) / LOOK_SECONDS))).fill(actions);
    let [steps, down, held] = [0, [], null];
    return {
      controls() {
        if (steps++ % STEPS_PER_TICK !== 0) return held;
        see(me, eyes.look(), steps * STEP_SECONDS);
        const before = down;
        down = hands.flatMap((decide, hand) => {
          if (fingers[hand].length === 0) fingers[hand] = decide(me).flatMap(wobbled);
          return fingers[hand].shift() ?? [];
        });
        for (const action of before) if (!down.includes(action)) keys.release(BOUND[action]);
        for (const action of down) if (!before.includes(action)) keys.press(BOUND[action]);
        held = restingControls();
        held.way = 'standard';
        keys.write(held);
        return held;
      },
    };
  };
}

function see(me, sight, now) {
  me.sight = sight;
  me.now = now;
  const isMine = sight.isLive && sight.holder?.side === me.side && sight.holder.slot === sight.driven;
  me.hasPuck = isMine && distance(sight.puck, own(me, sight.driven)) < 170;
  if (me.hasPuck && me.had !== sight.driven) [me.had, me.since] = [sight.driven, now];
  if (!sight.isLive || (sight.holder && !isMine)) me.had = null;
}

export const own = (me, slot) => me.sight.figures[figureIndex(me.side, slot)];

/** The keys for a direction on the table. */
export const arrows = (x, y) => [x > 0 && 'right', x < 0 && 'left', y > 0 && 'up', y < 0 && 'down'].filter(Boolean);

/** The nearest of the eight directions. */
export function towards(from, to) {
  const angle = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)) * (Math.PI / 4);
  return arrows(Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
}

export const TAP = 0.08;

/** Aims, holds the button, lets go, and waits to see what came of it. */
export const stroke = (button, aim, hold = TAP) => [[0.05, ...aim], [hold, button, ...aim], [0.1, ...aim], [0.35]];

/** A press as long as the way needs, and a wait to see the result. */
export function slideTo(me, x) {
  const way = x - own(me, me.sight.driven).x;
  if (Math.abs(way) < 45) return [];
  return [[(Math.sqrt(520 ** 2 + 6400 * Math.abs(way)) - 520) / 3200, ...arrows(way, 0)], [0.24]];
}
