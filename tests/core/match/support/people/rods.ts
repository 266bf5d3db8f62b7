// A person with a mouse under Rods. He lets the puck stop before he plays it, and never shoots first time.
import { Eyes } from '../../../../../core/match/computer/eyes.ts';
import { restingControls } from '../../../../../core/match/controls.ts';
import { BLADE_REACH } from '../../../../../core/match/geometry.ts';
import { laneStation } from '../../../../../core/match/hands/stations.ts';
import { BLADE_TOUCH } from '../../../../../core/match/physics/figure.ts';
import { TRACKS } from '../../../../../core/match/physics/track.ts';
import { distance, length, shortTurn } from '../../../../../core/match/plane.ts';
import { figureIndex } from '../../../../../core/match/sides.ts';
import { STEP_SECONDS } from '../../../../../core/match/time.ts';
import { seededRandom } from '../../../../../core/random.ts';
import { keepGoal } from './defence.ts';
import { bestFlick, restOf } from './flicks.ts';
import { onKeyboard } from './keyboard.ts';

const STEPS_PER_FRAME = 10;
const FRAME = STEPS_PER_FRAME * STEP_SECONDS;
/** How far a flick turns the blade before and after the puck, in radians. */
const BACKSWING = 1.1;
const FOLLOW_THROUGH = 1.1;
/** The longest slide that he trusts without another look, in units. */
const UNSEEN = { shot: 10, feed: 25 };

/** Sees 200 to 300 ms late. Each move of the mouse goes up to 20% too far or short, and is mended once he has seen it. */
export function rodsPlayer(match, side, seed) {
  const random = seededRandom(seed);
  const framesLate = Math.round((0.2 + 0.1 * random()) / FRAME);
  const eyes = new Eyes(match.view, side, framesLate);
  const otherHand = onKeyboard(keepGoal)(match, side, seed);
  const held = { ...restingControls(), way: 'rods' };
  const wobble = () => 0.8 + 0.4 * random();
  const frames = ([seconds, push = 0, turn = 0]) => {
    const count = Math.max(1, Math.round(seconds / FRAME));
    return Array(count).fill({ push: (push * wobble()) / count, turn: (turn * wobble()) / count });
  };
  const me = { side, random, flickedAt: null, looks: 0 };
  let [steps, moves] = [0, []];
  return {
    controls() {
      held.goalie = otherHand.controls().goalie;
      Object.assign(held.rods.first, { push: 0, turn: 0 });
      if (steps++ % STEPS_PER_FRAME !== 0) return held;
      const sight = eyes.look();
      if (moves.length === 0 && sight.isLive) {
        const next = decide(me, sight);
        moves = next.length > 0 ? [...next, [framesLate * FRAME + 0.04]].flatMap(frames) : [];
      }
      Object.assign(held.rods.first, moves.shift());
      return held;
    },
  };
}

const reach = (push, turn = 0) => [0.06 + Math.abs(push) / 2500 + Math.abs(turn) / 40, push, turn];

function decide(me, sight) {
  const { side, random } = me;
  const { puck, puckVelocity, driven, threat } = sight;
  const track = TRACKS[side][driven];
  const figure = sight.figures[figureIndex(side, driven)];
  const here = track.nearest(figure);
  const rest = restOf(puck, puckVelocity);
  if (track.gap(rest) > BLADE_REACH + BLADE_TOUCH - 2) {
    const lane = threat.state === 'windUp' && threat.kind === 'shot' ? 'shot' : 'pass';
    const way = laneStation(sight, side, driven, puck, lane) - here;
    me.looks = 0;
    return Math.abs(way) > 25 ? [reach(way)] : [];
  }
  const pace = length(puckVelocity.x, puckVelocity.y);
  if (pace > 700) return [];
  const isJammed = me.flickedAt && distance(me.flickedAt, puck) < 3;
  me.flickedAt = null;
  // The referee is counting, so the longer he has looked the less he cares to move.
  const flick = isJammed ? null : bestFlick(sight, side, rest, here, ++me.looks);
  if (!flick) return pace > 0 ? [] : dig(track.nearest(rest) - here, random);
  const push = flick.along - here;
  const turns = turnsClearOf(rest, track, { along: here, angle: figure.angle }, flick);
  const ready = turns.length > 1 ? [reach(0, turns[0]), reach(push), reach(0, turns[1])] : [reach(push, turns[0])];
  if (pace > 150 || Math.abs(push) > UNSEEN[flick.kind] || turns.some((turn) => Math.abs(turn) > 2)) return ready;
  [me.flickedAt, me.looks] = [rest, 0];
  const swing = BACKSWING + FOLLOW_THROUGH;
  return [...ready, [0.04], [swing / flick.spin, 0, flick.way * swing]];
}

/** A puck that no flick moves gets whatever comes to hand. */
function dig(way, random) {
  const spin = random() < 0.5 ? 6 : -6;
  return [reach(way + 140 * (random() - 0.5)), [0.15, 80 * (random() - 0.5), spin]];
}

/** One turn, made during the slide, that keeps the blade off the puck; or else one before the slide and one after. */
function turnsClearOf(puck, track, from, flick) {
  const drawnBack = flick.angle - flick.way * BACKSWING;
  const short = shortTurn(drawnBack - from.angle);
  const isClear = (turn) =>
    Array.from({ length: 16 }, (_, step) => (step + 1) / 16).every((share) => {
      const { x, y } = track.beside(from.along + share * (flick.along - from.along), 0);
      const angle = from.angle + share * turn;
      const blade = { x: x + BLADE_REACH * Math.cos(angle), y: y + BLADE_REACH * Math.sin(angle) };
      return distance(blade, puck) > BLADE_TOUCH + 6;
    });
  const turn = [short, short - Math.sign(short) * 2 * Math.PI].find(isClear);
  if (turn !== undefined) return [turn];
  const level = track.beside(track.nearest(puck), 0);
  const away = Math.atan2(level.y - puck.y, level.x - puck.x);
  return [shortTurn(away - from.angle), shortTurn(drawnBack - away)];
}
