// A yardstick of the ladder: tune the game to this person, never this person to the game.
import { distance } from '../../../../../core/match/plane.ts';
import { arrows, onKeyboard, own, slideTo, stroke, TAP, towards } from './keyboard.ts';

/** Follows the puck and hits it when it is his. Reads no lane, never shoots first time, and leaves the goalie alone. */
export const beginner = onKeyboard((me) => {
  const { puck, driven, isLive } = me.sight;
  const { random } = me;
  if (!isLive) return [];
  if (!me.hasPuck && distance(puck, own(me, driven)) > 120) return slideTo(me, puck.x);
  const think = [0.1 + 0.3 * random()];
  if (random() < (driven === 'C' ? 0.8 : 0.3))
    return [think, ...stroke('shoot', arrows(0, Math.floor(random() * 3) - 1), random() < 1 / 3 ? 0.6 : TAP)];
  const mate = { C: random() < 0.5 ? 'LW' : 'RW', LW: 'C', RW: 'C', LD: 'LW', RD: 'RW', G: 'LD' }[driven];
  return [think, ...stroke('pass', towards(puck, own(me, mate)))];
});
