// A person with a mouse under Rods. He flicks a puck once it has stopped, and shovels one that crosses the goal.
import { Eyes } from '../../../../../core/match/computer/eyes.ts';
import { restingControls } from '../../../../../core/match/controls.ts';
import { BLADE_REACH } from '../../../../../core/match/geometry.ts';
import { attackOf } from '../../../../../core/match/hands/lanes.ts';
import { laneStation } from '../../../../../core/match/hands/stations.ts';
import { BLADE_TOUCH, BODY_TOUCH } from '../../../../../core/match/physics/figure.ts';
import { glideToEnd } from '../../../../../core/match/physics/forecast.ts';
import { Puck } from '../../../../../core/match/physics/puck.ts';
import { trackOf } from '../../../../../core/match/physics/track.ts';
import { clamp, distance, length, shortTurn } from '../../../../../core/match/plane.ts';
import { figureIndex } from '../../../../../core/match/sides.ts';
import { STEP_SECONDS } from '../../../../../core/match/time.ts';
import { seededRandom } from '../../../../../core/random.ts';
import { keepGoal } from './defence.ts';
import { bestFlick } from './flicks.ts';
import { onKeyboard } from './keyboard.ts';
import { crossingOf, RUN_SPEED, RUN_UP, startOfRun } from './shovel.ts';

const STEPS_PER_FRAME = 10;
const FRAME = STEPS_PER_FRAME * STEP_SECONDS;
/** How far a flick turns the blade before the puck and after it, in radians. A soft one is short, to save time. */
const backswingOf = ({ spin }) => Math.min(1.1, 0.3 + spin / 50);
/** The longest slide that he trusts without another look, in units. */
const UNSEEN = { shot: 10, feed: 16 };
/** He gets ready for a puck that is slower than this, in units a second. */
const SLOWING = 380;
/** The angle of his centre's blade during a shovel, in radians. */
const BLADE_ASIDE = 1.2;

/** Sees 200 to 300 ms late. Each move of the mouse goes up to 20% too far or short, and is mended once he has seen it. */
export function rodsPlayer(match, side, seed) {
  const random = seededRandom(seed);
  const framesLate = Math.round((0.2 + 0.1 * random()) / FRAME);
  const eyes = new Eyes(match.view, side, framesLate);
  const otherHand = onKeyboard(keepGoal)(match, side, seed);
  const held = { ...restingControls(), way: 'rods' };
  const wobble = () => 0.8 + 0.4 * random();
  const frames = ([seconds, push = 0, turn = 0]) => {
    const isWait = push === 0 && turn === 0;
    const count = Math.max(1, Math.round((isWait ? seconds * wobble() : seconds) / FRAME));
    return Array(count).fill({ push: (push * wobble()) / count, turn: (turn * wobble()) / count });
  };
  const me = { side, random, late: framesLate * FRAME, flickedAt: null, looks: 0 };
  let [steps, moves] = [0, []];
  return {
    controls() {
      held.goalie = otherHand.controls().goalie;
      Object.assign(held.rods.first, { push: 0, turn: 0 });
      if (steps++ % STEPS_PER_FRAME !== 0) return held;
      const sight = eyes.look();
      if (moves.length === 0 && sight.isLive) {
        const next = decide(me, sight);
        moves = next.length > 0 ? [...next.flatMap(frames), ...Array(framesLate + 1).fill({})] : [];
      }
      Object.assign(held.rods.first, moves.shift());
      return held;
    },
  };
}

const reach = (push, turn = 0) => [0.06 + Math.abs(push) / 2500 + Math.abs(turn) / 40, push, turn];

function decide(me, sight) {
  const { side, random } = me;
  const { puck, puckVelocity, driven } = sight;
  const track = trackOf(side, driven);
  const figure = sight.figures[figureIndex(side, driven)];
  const here = track.nearest(figure);
  const shot = shovel(me, sight);
  if (shot) return shot;
  const { x, y } = glideToEnd(new Puck().set(puck.x, puck.y, puckVelocity.x, puckVelocity.y));
  const rest = { x, y };
  if (track.gap(rest) > BLADE_REACH + BLADE_TOUCH - 2) {
    me.looks = 0;
    // Body and blade, end to end across the lane, are a wider wall than the body alone.
    const way = clamp(laneStation(sight, side, driven, rest, 'pass') - 17, 0, track.length) - here;
    const turn = shortTurn((side === 'home' ? 0 : Math.PI) - figure.angle);
    return Math.abs(way) > 18 || Math.abs(turn) > 0.4 ? [reach(way, turn)] : [];
  }
  const pace = length(puckVelocity.x, puckVelocity.y);
  if (pace > SLOWING) return [];
  const isJammed = me.flickedAt && distance(me.flickedAt, puck) < 3;
  me.flickedAt = null;
  // The referee is counting, so the longer he has looked the less he cares to move.
  const flick = isJammed ? null : bestFlick(sight, side, rest, here, ++me.looks);
  if (!flick) return pace > 0 ? [] : dig(track.nearest(rest) - here, random);
  const push = flick.along - here;
  const turns = turnsClearOf(rest, track, { along: here, angle: figure.angle }, flick);
  const ready = turns.length > 1 ? [reach(0, turns[0]), reach(push), reach(0, turns[1])] : [reach(push, turns[0])];
  if (
    pace > 150 ||
    Math.abs(push) > UNSEEN[flick.kind] ||
    turns.some((turn) => Math.abs(turn) > 3 * backswingOf(flick))
  )
    return ready;
  [me.flickedAt, me.looks] = [rest, 0];
  const swing = 2 * backswingOf(flick);
  return [...ready, [0.04], [swing / flick.spin, 0, flick.way * swing]];
}

/** Null unless he sees a puck that is about to cross in front of his centre. */
function shovel({ side, late }, sight) {
  const { puck, puckVelocity } = sight;
  const [aim, speed] = [Math.atan2(puckVelocity.y, puckVelocity.x), length(puckVelocity.x, puckVelocity.y)];
  const crossing = crossingOf(side, puck, aim, speed, late + 0.06);
  if (!(crossing?.chance > 0.1)) return null;
  const track = trackOf(side, 'C');
  const centre = sight.figures[figureIndex(side, 'C')];
  const here = track.nearest(centre);
  const room = track.nearest({ x: crossing.x - attackOf(side) * BODY_TOUCH, y: crossing.y }) - here;
  const push = room > 25 && room < 90 ? 0 : room - RUN_UP;
  const start = startOfRun(side, puck, aim, speed, here + push, crossing) - late;
  if (!(start > 0.02)) return null;
  // The blade goes to the far side, out of the puck's way.
  const turn = shortTurn(
    Math.sign(puckVelocity.y) * attackOf(side) * BLADE_ASIDE + (side === 'home' ? 0 : Math.PI) - centre.angle,
  );
  const ready = Math.min(0.06, start);
  return [[ready, push, turn || 1e-9], ...(start - ready > 0.01 ? [[start - ready]] : []), [0.06, 0.06 * RUN_SPEED]];
}

/** A puck that no flick moves gets whatever comes to hand. */
function dig(way, random) {
  const spin = random() < 0.5 ? 6 : -6;
  return [reach(way + 140 * (random() - 0.5)), [0.15, 80 * (random() - 0.5), spin]];
}

/** One turn, made during the slide, that keeps the blade off the puck; or else one before the slide and one after. */
function turnsClearOf(puck, track, from, flick) {
  const drawnBack = flick.angle - flick.way * backswingOf(flick);
  const short = shortTurn(drawnBack - from.angle);
  const isClear = (turn) =>
    Array.from({ length: 16 }, (_, step) => (step + 1) / 16).every((share) => {
      const { x, y } = track.beside(from.along + share * (flick.along - from.along), 0);
      const angle = from.angle + share * turn;
      const blade = { x: x + BLADE_REACH * Math.cos(angle), y: y + BLADE_REACH * Math.sin(angle) };
      return distance(blade, puck) > BLADE_TOUCH + 4;
    });
  const turn = [short, short - Math.sign(short) * 2 * Math.PI].find(isClear);
  if (turn !== undefined) return [turn];
  const level = track.beside(track.nearest(puck), 0);
  const away = Math.atan2(level.y - puck.y, level.x - puck.x);
  return [shortTurn(away - from.angle), shortTurn(drawnBack - away)];
}
