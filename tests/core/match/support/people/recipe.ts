import { length } from '../../../../../core/match/plane.ts';
import { defend, keepGoal } from './defence.ts';
import { arrows, onKeyboard, own, stroke, TAP, towards } from './keyboard.ts';
import { oneTimer } from './thinker.ts';

const SPOTS = { LD: [-250, -60], RD: [-200], C: [130, 260], LW: [200, 300, 400], RW: [120, 240, 360] };

/** Every recipe that is searched: which figure takes the puck where, and the keys that finish from there. */
export const RECIPES = Object.entries(SPOTS).flatMap(([slot, spots]) =>
  spots.flatMap((x) =>
    [-1, 1].flatMap((corner) => [
      ...[TAP, 0.3, 0.62].map((hold) => ({ slot, x, corner, finish: 'shot', hold })),
      { slot, x, corner, finish: 'feint', hold: 0.15 },
      ...(slot === 'C' ? [{ slot, x, corner, finish: 'deke', hold: TAP }] : []),
      ...(slot.endsWith('W') ? [0.16, 0.21].map((hold) => ({ slot, x, corner, finish: 'oneTimer', hold })) : []),
    ]),
  ),
);

/** Defends as the thinker does, but attacks in one way only, with no look at any opponent. */
export const recipePlayer = (recipe) =>
  onKeyboard((me) => {
    if (!me.sight.isLive) return [];
    return me.hasPuck ? follow(me, recipe) : defend(me);
  }, keepGoal);

function follow(me, { slot, x, corner, finish, hold }) {
  const { driven, puck, puckVelocity } = me.sight;
  if (driven !== slot) {
    const isFar = driven === 'G' || (driven.endsWith('D') && slot.endsWith('W'));
    return stroke('pass', towards(puck, own(me, isFar ? { G: 'LD', LD: 'LW', RD: 'RW' }[driven] : slot)));
  }
  if (length(puckVelocity.x, puckVelocity.y) > 100) return [];
  const way = x - puck.x * me.attack;
  if (Math.abs(way) > 70 && me.now - me.since < 3)
    return [[Math.min(0.7, 0.15 + Math.abs(way) / 700), ...arrows(way * me.attack, 0)], [0.4]];
  const aim = arrows(0, corner * me.attack);
  if (finish === 'oneTimer') return oneTimer(towards(puck, own(me, 'C')), aim, hold);
  if (finish === 'feint')
    return [[0.5, 'shoot', ...arrows(0, -corner * me.attack)], [hold, 'shoot', ...aim], [0.1, ...aim], [0.35]];
  return [...(finish === 'deke' ? [[0.72, ...aim]] : []), ...stroke('shoot', aim, hold)];
}
