// How the Rods player picks a flick: by where it would send the puck, allowing for his own unsteady hand.
import { BLADE_REACH, GOAL_LINE_X } from '../../../../../core/match/geometry.ts';
import { angleTo } from '../../../../../core/match/hands/aim.ts';
import { flickFrom } from '../../../../../core/match/hands/flick.ts';
import { attackOf, roomBetween, spotInGoal } from '../../../../../core/match/hands/lanes.ts';
import { trace } from '../../../../../core/match/hands/strike.ts';
import { BODY_TOUCH, FASTEST_SPIN, FIGURE_REACH } from '../../../../../core/match/physics/figure.ts';
import { trackOf } from '../../../../../core/match/physics/track.ts';
import { clamp, distance, shortTurn } from '../../../../../core/match/plane.ts';
import { figureIndex, opponentOf, SKATERS, SLOTS } from '../../../../../core/match/sides.ts';
import { crossingOf } from './shovel.ts';

/** The places in the slot that he thinks of are `pace` units apart, and he allows for missing by one. */
const STROKES = [
  { kind: 'shot', pace: 0.75, speeds: [5000], worthOf: worthOfShot },
  { kind: 'feed', pace: 2.5, speeds: [220, 400, 600, 780, 950, 1150, 1450, 1900, 2600], worthOf: worthOfFeed },
];
/** The puck leaves a blade at this multiple of the blade's speed towards it. */
const REBOUND = 4 / 3;
/** A puck that meets the boards within this many units comes straight back into the blade. */
const PINCH = 45;

/** In goals: what the puck is worth with each of his skaters, with the opponent, and with nobody. */
const WORTH = { C: 0.2, LW: 0.15, RW: 0.15, LD: 0.05, RD: 0.05, lost: -0.15, dead: -0.02, ownGoal: -1 };
/** In goals: what he gives up to be done with looking, and by feeding himself. */
const [IMPATIENCE, DAWDLING] = [0.004, 0.04];
/** A pass with this many units of room is sure to get through. */
const SAFE_ROOM = 30;

/** A far place for the rod costs more with each of the `looks` that he has taken. */
export function bestFlick(sight, side, puck, here, looks) {
  const track = trackOf(side, sight.driven);
  let best = null;
  for (const { kind, pace, speeds, worthOf } of STROKES)
    for (const way of [-1, 1]) {
      const places = placesFor(way, track, puck, here, pace);
      const speedsAt = ({ drive }) =>
        speeds.map((speed) => Math.min(speed, REBOUND * FASTEST_SPIN * BLADE_REACH * drive));
      const worths = places.map(
        (place) => place && speedsAt(place).map((speed) => worthOf(sight, side, puck, place.aim, speed)),
      );
      for (const [index, place] of places.entries())
        for (const [power, speed] of place ? speedsAt(place).entries() : []) {
          const at = (shift, harder) =>
            worths[index + shift]?.[clamp(power + harder, 0, speeds.length - 1)] ?? WORTH.lost;
          const likely = 0.36 * at(0, 0) + 0.2 * (at(-1, 0) + at(1, 0)) + 0.12 * (at(0, -1) + at(0, 1));
          const worth = likely - Math.min(Math.abs(place.along - here) / 30, 1) * IMPATIENCE * looks * looks;
          if (!best || worth > best.worth)
            best = { ...place, kind, way, worth, speed, spin: speed / (REBOUND * BLADE_REACH * place.drive) };
        }
    }
  return best;
}

/** For each place along the slot, where a turn that `way` sends the puck; null where it does not. */
function placesFor(way, track, puck, here, pace) {
  const level = track.nearest(puck);
  const first = here + pace * Math.floor((level - FIGURE_REACH - here) / pace);
  const isInTheWay = track.gap(puck) < BODY_TOUCH;
  return Array.from({ length: (2 * FIGURE_REACH) / pace }, (_, index) => {
    const along = first + index * pace;
    const axis = track.beside(along, 0);
    const isBehindPuck = isInTheWay && (along - level) * (here - level) < 0;
    if (along < 0 || along > track.length || isBehindPuck || distance(axis, puck) < BODY_TOUCH + 2) return null;
    const flick = flickFrom(axis, puck, way);
    return flick && { along, ...flick };
  });
}

function worthOfShot(sight, side, from, aim) {
  const attack = attackOf(side);
  const toGoal = GOAL_LINE_X - from.x * attack;
  const y = from.y + (toGoal * Math.sin(aim)) / (attack * Math.cos(aim));
  const wide = Math.abs(y) - spotInGoal(side, from, 1).y;
  // No goal counts straight from a face-off.
  if (attack * Math.cos(aim) < 0.3 || toGoal < 40 || wide > 40 || Math.hypot(from.x, from.y) < 20)
    return 1.2 * WORTH.lost;
  const room = roomBetween(sight, from, { x: attack * GOAL_LINE_X, y }, figureIndex(side, sight.driven));
  const chance = clamp(0.45 + room / 24, 0, 1) * clamp(0.75 - wide / 20, 0, 1);
  return chance + (1 - chance) * 0.4 * WORTH.lost;
}

function worthOfFeed(sight, side, from, aim, speed) {
  const attack = attackOf(side);
  const passer = figureIndex(side, sight.driven);
  const path = trace(from, aim, speed, null);
  const rest = path.at(-1);
  if (isPinched(path)) return 1.2 * WORTH.lost;
  const lostHere = WORTH.lost + (from.x * attack) / 8000;
  const unless = (room, worth) => lostHere + clamp((room + 3) / SAFE_ROOM, 0, 1) * Math.max(0, worth - lostHere);
  const crossing = crossingOf(side, from, aim, speed);
  if (crossing?.chance > 0.2)
    return unless(roomBetween(sight, from, crossing, passer, figureIndex(side, 'C')), 0.45 * crossing.chance + 0.04);
  if (rest.x * attack < -GOAL_LINE_X + 90 && Math.abs(rest.y) < 85) return WORTH.ownGoal;
  const room = Math.min(...path.slice(1).map((to, leg) => roomBetween(sight, path[leg], to, passer)));
  const upIce = (rest.x * attack) / 8000;
  if (SLOTS.some((slot) => trackOf(opponentOf(side), slot).roughGap(rest.x, rest.y) < 76))
    return unless(room, WORTH.lost + upIce);
  const receiver = SKATERS.find((slot) => trackOf(side, slot).roughGap(rest.x, rest.y) < 72);
  if (!receiver) return unless(room, WORTH.dead);
  return unless(room, worthWith(side, receiver, rest) + upIce - (receiver === sight.driven ? DAWDLING : 0));
}

/** A blade gets behind a puck only from near its slot, and a wing sees the centre only from in front of the goal line. */
function worthWith(side, slot, puck) {
  const isAtHand = trackOf(side, slot).gap(puck) < 58;
  const x = puck.x * attackOf(side);
  if (slot === 'C') return WORTH.C * clamp(Math.min((x + 100) / 300, (340 - x) / 70), 0, 1) * (isAtHand ? 1 : 0.4);
  if (!slot.endsWith('W')) return isAtHand && x > -600 ? WORTH[slot] : 0;
  return WORTH[slot] * (isAtHand && Math.abs(puck.y) < 325 && x > 100 && x < 480 ? 1 : 0.1);
}

function isPinched([from, bounce, onward]) {
  if (!onward || distance(from, bounce) > PINCH) return false;
  return Math.abs(shortTurn(angleTo(bounce, onward) - angleTo(from, bounce))) > 0.7;
}
