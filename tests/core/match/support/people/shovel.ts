// The Rods player's first-time shot: his centre runs into a puck that is crossing in front of the goal.
import { GOAL_LINE_X } from '../../../../../core/match/geometry.ts';
import { goalieY } from '../../../../../core/match/hands/goalie.ts';
import { attackOf } from '../../../../../core/match/hands/lanes.ts';
import { applyContactLaw, BODY_MASS } from '../../../../../core/match/physics/contact-law.ts';
import { BODY_TOUCH } from '../../../../../core/match/physics/figure.ts';
import { ICE_DRAG, ICE_FRICTION, Puck } from '../../../../../core/match/physics/puck.ts';
import { trackOf } from '../../../../../core/match/physics/track.ts';
import { clamp, distance } from '../../../../../core/match/plane.ts';
import { opponentOf } from '../../../../../core/match/sides.ts';

/** How far up the ice a puck may cross the centre's slot. */
const [NEAREST, FURTHEST] = [352, 130];
/** He sees a pass and gets ready in this many seconds, and takes the goalie to be this many behind the puck. */
const READY_IN = 0.42;
const GOALIE_LAG = 0.28;
/** In units, and units a second. */
export const RUN_UP = 45;
export const RUN_SPEED = 2300;
const CORNER = 30;

const FLOOR = ICE_FRICTION / ICE_DRAG;

/** A free puck after so many seconds, if it meets no boards. */
function glided(from, aim, speed, seconds) {
  const gliding = clamp(seconds, 0, Math.log(1 + speed / FLOOR) / ICE_DRAG);
  const left = (speed + FLOOR) * Math.exp(-ICE_DRAG * gliding) - FLOOR;
  const way = (speed - left) / ICE_DRAG - FLOOR * gliding;
  const [x, y] = [Math.cos(aim), Math.sin(aim)];
  return new Puck().set(from.x + way * x, from.y + way * y, left * x, left * y);
}

/** Where and when a puck crosses the centre's slot, and the chance that a shovel there scores. */
export function crossingOf(side, from, aim, speed, readyIn = READY_IN) {
  const attack = attackOf(side);
  const way = (-attack * 10 - from.y) / Math.sin(aim);
  const x = attack * (from.x + way * Math.cos(aim));
  if (!(way > 0) || x > NEAREST || x < FURTHEST || Math.abs(Math.sin(aim)) < 0.45) return null;
  for (let seconds = 0.02; seconds < 1; seconds += 0.02) {
    const puck = glided(from, aim, speed, seconds);
    if (distance(from, puck) < way) continue;
    if (seconds < readyIn) return null;
    const earlier = glided(from, aim, speed, seconds - GOALIE_LAG);
    const goalie = goalieY(opponentOf(side), earlier.set(earlier.x, earlier.y, 0, 0), {
      reach: 55,
      offset: 0,
    });
    const chance =
      clamp((Math.abs(goalie) - 8) / 45, 0, 1) * clamp(1.25 - puck.speed / 1000, 0, 1) * clamp((x - 30) / 300, 0, 1);
    return { x: puck.x, y: puck.y, seconds, goalie, chance };
  }
  return null;
}

/** The seconds after which to run from `stand`, so that the puck goes in beside the goalie. */
export function startOfRun(side, from, aim, speed, stand, crossing) {
  const track = trackOf(side, 'C');
  const wanted = -Math.sign(crossing.goalie) * CORNER;
  let best = { miss: Infinity };
  for (let start = crossing.seconds - 0.2; start < crossing.seconds + 0.15; start += 0.005)
    for (let run = 0; run < 0.09; run += 0.002) {
      // The rod takes 16 ms to get up to speed.
      const body = track.beside(stand + RUN_SPEED * run, 0);
      const puck = glided(from, aim, speed, start + 0.016 + run);
      const apart = distance(body, puck);
      if (apart > BODY_TOUCH) continue;
      const normal = { normalX: (puck.x - body.x) / apart, normalY: (puck.y - body.y) / apart };
      applyContactLaw(puck, { mass: BODY_MASS, ...normal, vx: attackOf(side) * RUN_SPEED, vy: 0 });
      const y = puck.y + ((attackOf(side) * GOAL_LINE_X - puck.x) * puck.vy) / puck.vx;
      if (puck.vx * attackOf(side) > 1000 && Math.abs(y - wanted) < best.miss)
        best = { miss: Math.abs(y - wanted), start };
      break;
    }
  return best.start;
}
