// How true one hit is: the puck's direction after it, against the closed form.
//
// Method: for each kind of hit and each of six puck speeds from 60 to 6000 units a second, 500 random hits, from square
// on to 75 degrees off, each made backwards from a known instant of touch (tests/core/match/support/hits.ts). Circles
// slide at up to 1800 units a second, and blades swing at up to 45 radians a second. Hits that take over three quarters
// of the puck's speed are left out, having little direction to measure. Our table plays them with its ice friction on.
// planck plays the same hits at 500 steps a second: a bullet against a kinematic body, with the law's restitution.
import { Circle, Settings, World } from 'planck';
import { seededRandom } from '../../core/random.ts';
import { degreesOff, errorOnTable, HIT_KINDS, HIT_SPEEDS, randomHit } from '../core/match/support/hits.ts';
import { percentile, report } from './report.ts';

const HITS = 500;
/** In degrees. */
const LIMIT = 0.1;
/** planck is tuned for bodies of about a metre. */
const SCALE = 0.02;
Settings.velocityThreshold = 0;

function errorInPlanck(hit: ReturnType<typeof randomHit>) {
  const { seconds, axis, tangent, slide, spin, touch, way, speed, isBlade } = hit;
  const world = new World({ gravity: { x: 0, y: 0 } });
  const moving = (at, direction, pace: number) => ({
    position: { x: (at.x - direction.x * pace * seconds) * SCALE, y: (at.y - direction.y * pace * seconds) * SCALE },
    linearVelocity: { x: direction.x * pace * SCALE, y: direction.y * pace * SCALE },
  });
  const angle = hit.angle - spin * seconds;
  world
    .createKinematicBody({ ...moving(axis, tangent, slide), angle, angularVelocity: spin })
    .createFixture(new Circle({ x: isBlade ? 55 * SCALE : 0, y: 0 }, (isBlade ? 5 : 25) * SCALE), {
      restitution: isBlade ? 1 / 3 : 1 / 2,
    });
  const puck = world.createDynamicBody({ ...moving(touch, way, speed), bullet: true });
  puck.createFixture(new Circle(21 * SCALE), { density: 1, friction: 0 });
  const before = { ...puck.getLinearVelocity() };
  const isUntouched = () => puck.getLinearVelocity().x === before.x && puck.getLinearVelocity().y === before.y;
  for (let step = 0; step < 30 && isUntouched(); step++) world.step(0.002);
  // A bullet's bounce is finished in the step after its touch.
  world.step(0.002);
  return degreesOff(hit, puck.getLinearVelocity());
}

const random = seededRandom(1);
const summary = (errors: number[]) => `${percentile(errors, 0.5).toFixed(3)}°, ${Math.max(...errors).toFixed(3)}°`;

for (const kind of HIT_KINDS) {
  const hits = HIT_SPEEDS.flatMap((speed) => Array.from({ length: HITS }, () => randomHit(kind, speed, random)));
  const errors = hits.map(errorOnTable);
  report(`contact, ${kind}: median and worst error`, summary(errors), {
    text: `worst within ${LIMIT}°`,
    met: Math.max(...errors) <= LIMIT,
  });
  report(`contact, ${kind}: the same in planck`, summary(hits.map(errorInPlanck)));
}
