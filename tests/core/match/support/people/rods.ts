// A person with a mouse under Rods. A yardstick of the ladder: tune the game to this person, never this person to the game.
import { Eyes } from '../../../../../core/match/computer/eyes.ts';
import { restingControls } from '../../../../../core/match/controls.ts';
import { BLADE_REACH, GOAL_LINE_X } from '../../../../../core/match/geometry.ts';
import { attackOf, roomBetween, spotInGoal } from '../../../../../core/match/hands/lanes.ts';
import { laneStation } from '../../../../../core/match/hands/stations.ts';
import { BLADE_TOUCH, BODY_TOUCH } from '../../../../../core/match/physics/figure.ts';
import { glideToEnd } from '../../../../../core/match/physics/forecast.ts';
import { Puck } from '../../../../../core/match/physics/puck.ts';
import { TRACKS } from '../../../../../core/match/physics/track.ts';
import { distance, length, shortTurn } from '../../../../../core/match/plane.ts';
import { figureIndex } from '../../../../../core/match/sides.ts';
import { STEP_SECONDS } from '../../../../../core/match/time.ts';
import { seededRandom } from '../../../../../core/random.ts';

const STEPS_PER_FRAME = 10;
const FRAME = STEPS_PER_FRAME * STEP_SECONDS;
/** Where he likes to leave the puck for a team-mate, as he attacks. */
const FEEDS = [
  [230, 35],
  [230, -55],
  [120, 20],
  [120, -70],
  [300, 265],
  [250, -268],
  [0, -275],
  [-150, 125],
  [-250, -110],
];
/** How far the blade is drawn back before a flick, in radians, and how near the right place the rod must be, in units. */
const BACKSWING = 0.8;
const NEAR_ENOUGH = 5;
const ghost = new Puck();

/** Sees 200 to 300 ms late. Each move of the mouse goes up to 20% too far or short, and is mended once he has seen it. */
export function rodsPlayer(match, side, seed) {
  const random = seededRandom(seed);
  const framesLate = Math.round((0.2 + 0.1 * random()) / FRAME);
  const eyes = new Eyes(match.view, side, framesLate);
  const held = { ...restingControls(), way: 'rods' };
  const wobble = () => 0.8 + 0.4 * random();
  const frames = ([seconds, push = 0, turn = 0]) => {
    const count = Math.max(1, Math.round(seconds / FRAME));
    return Array(count).fill({ push: (push * wobble()) / count, turn: (turn * wobble()) / count });
  };
  let [steps, moves] = [0, []];
  return {
    controls() {
      Object.assign(held.rods.first, { push: 0, turn: 0 });
      if (steps++ % STEPS_PER_FRAME !== 0) return held;
      const sight = eyes.look();
      if (moves.length === 0 && sight.isLive) {
        const next = decide(sight, side);
        moves = next.length > 0 ? [...next, [framesLate * FRAME + 0.04]].flatMap(frames) : [];
      }
      Object.assign(held.rods.first, moves.shift());
      return held;
    },
  };
}

const reach = (push, turn = 0) => [0.08 + Math.abs(push) / 2500 + Math.abs(turn) / 30, push, turn];

function decide(sight, side) {
  const { puck, puckVelocity, driven } = sight;
  const track = TRACKS[side][driven];
  const figure = sight.figures[figureIndex(side, driven)];
  const here = track.nearest(figure);
  const { x, y } = glideToEnd(ghost.set(puck.x, puck.y, puckVelocity.x, puckVelocity.y));
  const rest = { x, y };
  if (track.gap(rest) > BLADE_REACH + BLADE_TOUCH - 2) {
    const way = laneStation(sight, side, driven, puck, 'pass') - here;
    return Math.abs(way) > 25 ? [reach(way)] : [];
  }
  if (length(puckVelocity.x, puckVelocity.y) > 400) return [];
  const [flick] = targetsFrom(sight, side, rest)
    .flatMap((target) => flicksAt(target, track, rest, here))
    .sort((a, b) => b.worth - a.worth);
  if (!flick) return [reach(track.nearest(rest) - here), [0.1, 0, 6]];
  const push = flick.along - here;
  let turn = shortTurn(flick.angle - flick.way * BACKSWING - figure.angle);
  if (Math.abs(push) < NEAR_ENOUGH && Math.abs(turn) < 0.45)
    return [[(BACKSWING + 1.6) / flick.spin, 0, flick.way * (BACKSWING + 1.6)]];
  // The blade goes round the side where the puck is not.
  const toPuck = shortTurn(Math.atan2(rest.y - figure.y, rest.x - figure.x) - figure.angle);
  if (distance(figure, rest) < 90 && toPuck * turn > 0 && Math.abs(toPuck) < Math.abs(turn))
    turn -= Math.sign(turn) * 2 * Math.PI;
  return [reach(push, turn)];
}

function targetsFrom(sight, side, from) {
  const attack = attackOf(side);
  const shooter = figureIndex(side, sight.driven);
  const openness = (to) => Math.min(1, 0.6 + roomBetween(sight, from, to, shooter) / 40);
  const hasAngle = GOAL_LINE_X - from.x * attack > Math.max(40, 0.5 * Math.abs(from.y));
  const shots = (hasAngle ? [-0.85, 0.85] : []).map((corner) => spotInGoal(side, from, corner));
  const feeds = FEEDS.map(([x, y]) => ({ x: x * attack, y: y * attack })).filter((to) => distance(from, to) > 60);
  return [
    ...shots.map((to) => ({ ...to, speed: 6000, worth: openness(to) * (1.3 - distance(from, to) / 1500) })),
    ...feeds.map((to) => ({
      ...to,
      speed: 46 * Math.sqrt(distance(from, to)),
      worth: openness(to) * (0.35 + (to.x * attack) / 1200),
    })),
  ];
}

/** The places in the slot from which a turn of the rod sends the puck at the target. */
function flicksAt(target, track, puck, here) {
  const span = distance(puck, target);
  const way = { x: (target.x - puck.x) / span, y: (target.y - puck.y) / span };
  const blade = { x: puck.x - way.x * BLADE_TOUCH, y: puck.y - way.y * BLADE_TOUCH };
  const gap = track.gap(blade);
  if (gap > BLADE_REACH) return [];
  const level = track.nearest(puck);
  return [-1, 1].flatMap((end) => {
    const along = track.nearest(blade) + end * Math.sqrt(BLADE_REACH ** 2 - gap ** 2);
    const axis = track.beside(along, 0);
    const angle = Math.atan2(blade.y - axis.y, blade.x - axis.x);
    const drive = Math.cos(angle) * way.y - Math.sin(angle) * way.x;
    const isBlocked = track.gap(puck) < BODY_TOUCH && (along - level) * (here - level) < 0;
    if (along < 0 || along > track.length || Math.abs(drive) < 0.35 || isBlocked || distance(axis, puck) < BODY_TOUCH)
      return [];
    const spin = (0.75 * target.speed) / (BLADE_REACH * Math.abs(drive));
    return [
      {
        along,
        angle,
        way: Math.sign(drive),
        spin,
        worth: target.worth + 0.1 * Math.abs(drive) - Math.abs(along - here) / 900,
      },
    ];
  });
}
