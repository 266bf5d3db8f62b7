// How the Rods player picks a flick: by where it would send the puck, allowing for his own unsteady hand.
import { BLADE_REACH, GOAL_LINE_X } from '../../../../../core/match/geometry.ts';
import { angleTo } from '../../../../../core/match/hands/aim.ts';
import { attackOf, roomBetween, spotInGoal } from '../../../../../core/match/hands/lanes.ts';
import { trace } from '../../../../../core/match/hands/strike.ts';
import { BLADE_TOUCH, BODY_TOUCH } from '../../../../../core/match/physics/figure.ts';
import { glideToEnd } from '../../../../../core/match/physics/forecast.ts';
import { Puck } from '../../../../../core/match/physics/puck.ts';
import { TRACKS } from '../../../../../core/match/physics/track.ts';
import { clamp, distance, shortTurn } from '../../../../../core/match/plane.ts';
import { figureIndex, opponentOf, SKATERS, SLOTS } from '../../../../../core/match/sides.ts';

const WAYS = Array.from({ length: 36 }, (_, index) => (index * Math.PI) / 18);
const FEED_SPEEDS = [350, 550, 750, 1000, 1300, 1900];
/** A puck that meets the boards within this many units comes straight back into the blade. */
const PINCH = 45;
const SHOT_SPEED = 8000;
const ghost = new Puck();

export function restOf(from, velocity) {
  const { x, y } = glideToEnd(ghost.set(from.x, from.y, velocity.x, velocity.y));
  return { x, y };
}

/** A far place for the rod costs more with each of the `looks` that he has taken. */
export function bestFlick(sight, side, puck, here, looks) {
  const track = TRACKS[side][sight.driven];
  const worthOf = ({ worth, along }) => worth - Math.min(Math.abs(along - here), 60) * 0.0015 * looks;
  const shots = [-1, -0.75, 0, 0.75, 1].map((corner) => shotAt(sight, side, puck, spotInGoal(side, puck, corner)));
  const feeds = WAYS.filter((aim) => placesFor(aim, track, puck, here).length > 0).flatMap((aim) =>
    FEED_SPEEDS.map((speed) => feed(sight, side, puck, aim, speed)),
  );
  return [...shots, ...feeds]
    .flatMap((stroke) =>
      placesFor(stroke.aim, track, puck, here).map((place) => ({
        ...stroke,
        ...place,
        spin: (0.75 * stroke.speed) / (BLADE_REACH * place.drive),
      })),
    )
    .sort((a, b) => worthOf(b) - worthOf(a))[0];
}

function shotAt(sight, side, from, to) {
  const room = roomBetween(sight, from, to, figureIndex(side, sight.driven));
  // No goal counts straight from a face-off.
  const counts = hasAngle(side, from) && Math.hypot(from.x, from.y) > 20;
  const worth = counts ? clamp(0.8 + room / 20, -0.3, 1) * (1.2 - distance(from, to) / 1500) : -1;
  return { kind: 'shot', aim: Math.atan2(to.y - from.y, to.x - from.x), speed: SHOT_SPEED, worth };
}

function feed(sight, side, from, aim, speed) {
  const outcomes = [
    [0.85, 0.06],
    [1, 0],
    [1.15, -0.06],
  ].map(([share, off]) => trace(from, aim + off, speed * share, null));
  const worth = outcomes.reduce((sum, path) => sum + worthOfPath(sight, side, path), 0) / outcomes.length;
  return { kind: 'feed', aim, speed, worth };
}

function worthOfPath(sight, side, path) {
  const passer = figureIndex(side, sight.driven);
  const isBlocked = path.slice(1).some((to, leg) => roomBetween(sight, path[leg], to, passer) < 4);
  const rest = path.at(-1);
  const gapTo = (team, slots) => Math.min(...slots.map((slot) => TRACKS[team][slot].gap(rest)));
  if (isBlocked || isPinched(path)) return -0.4;
  const upIce = (rest.x * attackOf(side)) / 4000;
  if (gapTo(opponentOf(side), SLOTS) < 72) return upIce - 0.25;
  if (gapTo(side, SKATERS) > 58) return upIce - 0.1;
  const out = distance(rest, spotInGoal(side, rest, 0));
  const isForCentre = TRACKS[side].C.gap(rest) < 58 && sight.driven !== 'C';
  return hasAngle(side, rest) ? (isForCentre ? 0.85 : 0.55) - out / 1500 : 0.05;
}

function isPinched([from, bounce, onward]) {
  if (!onward || distance(from, bounce) > PINCH) return false;
  return Math.abs(shortTurn(angleTo(bounce, onward) - angleTo(from, bounce))) > 0.7;
}

const hasAngle = (side, from) => GOAL_LINE_X - from.x * attackOf(side) > Math.max(40, 0.5 * Math.abs(from.y));

/** The places in the slot from which a turn of the rod sends the puck that way. */
function placesFor(aim, track, puck, here) {
  const way = { x: Math.cos(aim), y: Math.sin(aim) };
  const blade = { x: puck.x - way.x * BLADE_TOUCH, y: puck.y - way.y * BLADE_TOUCH };
  const gap = track.gap(blade);
  if (gap > BLADE_REACH) return [];
  const level = track.nearest(puck);
  return [-1, 1].flatMap((end) => {
    const along = track.nearest(blade) + end * Math.sqrt(BLADE_REACH ** 2 - gap ** 2);
    const axis = track.beside(along, 0);
    const angle = Math.atan2(blade.y - axis.y, blade.x - axis.x);
    const drive = Math.cos(angle) * way.y - Math.sin(angle) * way.x;
    const isBehindPuck = track.gap(puck) < BODY_TOUCH && (along - level) * (here - level) < 0;
    const isOffSlot = along < 0 || along > track.length;
    if (isOffSlot || isBehindPuck || Math.abs(drive) < 0.45 || distance(axis, puck) < BODY_TOUCH + 5) return [];
    return [{ along, angle, way: Math.sign(drive), drive: Math.abs(drive) }];
  });
}
