// A yardstick of the ladder: tune the game to this person, never this person to the game.
import { GOAL_LINE_X } from '../../../../../core/match/geometry.ts';
import { laneTowards, passLanes } from '../../../../../core/match/hands/aim.ts';
import { canSend, roomBetween, spotInGoal } from '../../../../../core/match/hands/lanes.ts';
import { flightSeconds, roomFor } from '../../../../../core/match/hands/passes.ts';
import { trackOf } from '../../../../../core/match/physics/track.ts';
import { length } from '../../../../../core/match/plane.ts';
import { figureIndex } from '../../../../../core/match/sides.ts';
import { defend, keepGoal } from './defence.ts';
import { arrows, onKeyboard, own, stroke, TAP } from './keyboard.ts';

const MATES = { C: ['LW', 'RW'], LW: ['C', 'RW'], RW: ['C', 'LW'], G: ['LD', 'RD'] };
const EIGHTHS = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (eighth * Math.PI) / 4);

/** Reads lanes and the goalie, aims every stroke, carries to open a lane, dekes, shoots first time, and defends. */
export function thinker({ aims = true, times = true, defends = true, keepsGoal = true, opening = () => null } = {}) {
  const play = (me) => {
    if (!me.sight.isLive) me.performer = null;
    if (!me.sight.isLive) return [];
    if (me.performer) return opening(me);
    return me.hasPuck ? attack(me, aims, times, opening) : defend(me, defends);
  };
  return keepsGoal ? onKeyboard(play, keepGoal) : onKeyboard(play);
}

function attack(me, aims, times, opening) {
  const { sight, side, random } = me;
  const { puck, driven } = sight;
  const aim = (keys) => (aims ? keys : []);
  const held = me.now - me.since;
  const isContested = driven === 'C' && Math.abs(puck.x) < 60;
  if (!isContested && length(sight.puckVelocity.x, sight.puckVelocity.y) > 200 && held < 1) return [];
  const upIce = puck.x * me.attack;
  const [shot] = [-1, 1]
    .map((corner) => ({ corner, spot: spotInGoal(side, puck, corner) }))
    .filter(({ spot }) => canSend(trackOf(side, driven), puck, spot))
    .map(({ corner, spot }) => ({ corner, room: roomBetween(sight, puck, spot, figureIndex(side, driven)) }))
    .sort((a, b) => b.room - a.room);
  const hasAngle = GOAL_LINE_X - upIce > Math.max(40, 0.5 * Math.abs(puck.y)) && driven !== 'G';
  if (hasAngle && !isContested && shot?.room > (upIce > 0 ? 1 : 5))
    return stroke('shoot', aim(arrows(0, shot.corner)), windUpFor(GOAL_LINE_X - upIce));
  const combination = isContested ? null : opening(me);
  if (combination) return combination;
  const [pass] = passesInSight(me, MATES[driven] ?? ['LW', 'RW', 'C']);
  if (driven === 'C' && upIce > 120 && held < 1.2 && random() < 0.4) {
    const across = arrows(0, puck.y > own(me, 'C').y ? -1 : 1);
    return [[0.72, ...across], ...stroke('shoot', aim(across))];
  }
  const track = trackOf(side, driven);
  const canCarry = !isContested && driven !== 'G' && track.gap(puck) < 52;
  if (canCarry && held < 2 && (upIce > 420 || !(pass?.room > 3))) {
    const along = track.nearest(puck);
    const way = upIce > 330 || along > track.length - 150 ? -1 : along < 150 || random() < 0.5 ? 1 : -1;
    return [[0.4, ...arrows(way * me.attack, 0)], [0.25]];
  }
  if (!pass) return stroke('pass', []);
  if (pass.lane.receiver !== 'C' || !driven.endsWith('W') || random() > 0.6) return stroke('pass', aim(pass.keys));
  const wait = times ? flightSeconds(puck, pass.lane) : 0.6 * random();
  return oneTimer(aim(pass.keys), aim(arrows(0, -Math.sign(puck.y))), wait);
}

/** The further out, the harder a shot has to be. */
const windUpFor = (units) => (units < 330 ? TAP : Math.min(0.62, units / 1300));

export const oneTimer = (passKeys, shotKeys, wait) => [
  [0.05, ...passKeys],
  [0.2, 'pass', ...passKeys],
  [wait, 'shoot', ...shotKeys],
  [0.1, ...shotKeys],
  [0.45],
];

/** What the pass line shows for each direction, the best first. */
function passesInSight({ sight, side }, mates) {
  const { puck, driven } = sight;
  const lanes = passLanes({ frame: sight, side, slot: driven, from: puck });
  return EIGHTHS.map((angle) => ({ angle, lane: laneTowards(lanes, puck, angle) }))
    .filter(({ lane }) => mates.includes(lane?.receiver))
    .map(({ angle, lane }) => {
      const room =
        roomFor(sight, side, driven, puck, lane) - (canSend(trackOf(side, driven), puck, lane.target) ? 0 : 55);
      const misfit = 1 - Math.cos(angle - Math.atan2(lane.target.y - puck.y, lane.target.x - puck.x));
      const keys = arrows(Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
      return { lane, keys, room, liked: Math.min(room, 25) + (lane.receiver === 'C' ? 20 : 0) - misfit };
    })
    .sort((a, b) => b.liked - a.liked);
}
