import { combinationOf } from '../../../../../core/combinations/book.ts';
import { startOf } from '../../../../../core/combinations/layout.ts';
import { Performer } from '../../../../../core/combinations/performer.ts';
import { restingControls } from '../../../../../core/match/controls.ts';
import { STEP_SECONDS, STEPS_PER_TICK } from '../../../../../core/match/time.ts';
import { pick } from '../../../../../core/random.ts';
import { arrows } from './keyboard.ts';
import { thinker } from './thinker.ts';

/** He goes this far for the place where a combination begins, in units. */
const REACH = 260;

/** The thinker, who has also learnt these combinations and plays one whenever he is placed for it and has no open shot. */
export const thinkerWith = (names) =>
  thinker({
    opening(me) {
      const { side, sight, random, now, late } = me;
      if (!me.performer && me.offeredAt !== me.since) {
        me.offeredAt = me.since;
        const ready = names.filter((name) => {
          const [first] = combinationOf(name).legs;
          return first.by === sight.driven && Math.abs(startOf(first).x - sight.puck.x * me.attack) < REACH;
        });
        if (ready.length > 0) {
          me.performer = new Performer(pick(random, ready), side, {
            reaction: late,
            wobble: 0.2,
            wrongFoots: 0,
            random,
          });
        }
      }
      if (!me.performer) return null;
      const held = restingControls();
      if (!me.performer.play(sight, now, held)) {
        me.performer = null;
        return [[0.45]];
      }
      const buttons = [held.pass && 'pass', held.shoot && 'shoot'].filter(Boolean);
      return [[STEPS_PER_TICK * STEP_SECONDS, ...buttons, ...arrows(held.moveX, held.moveY)]];
    },
  });
