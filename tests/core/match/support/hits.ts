// Single hits with a known answer. Each is made backwards from its instant of touch, so the closed form needs no search.
import { ICE_DRAG, ICE_FRICTION } from '../../../../core/match/physics/puck.ts';
import { Table } from '../../../../core/match/physics/table.ts';
import { figureIndex } from '../../../../core/match/sides.ts';
import type { Random } from '../../../../core/random.ts';

export const HIT_KINDS = ['at rest', 'sliding', 'swinging blade'] as const;
export const HIT_SPEEDS = [60, 200, 600, 1500, 3000, 6000];

const CENTRE = figureIndex('home', 'C');
const ALONG_AT_TOUCH = 200;
const { track } = new Table({ touched() {}, bounced() {} }).figures[CENTRE];
const [from, to] = [track.beside(0, 0), track.beside(1, 0)];
const TANGENT = { x: to.x - from.x, y: to.y - from.y };

/** The contact law as it is written, for a puck of mass 1. */
export function lawAsWritten(puck, circle, normal, m2: number) {
  const m1 = 1;
  const along = (v) => v.x * normal.x + v.y * normal.y;
  const [v1, v2] = [along(puck), along(circle)];
  const turned = (v, before, after) => ({ x: v.x + (after - before) * normal.x, y: v.y + (after - before) * normal.y });
  const own = turned(puck, v1, (2 * m2 * v2 + (m1 - m2) * v1) / (m1 + m2));
  const other = turned(circle, v2, (2 * m1 * v1 - (m1 - m2) * v2) / (m1 + m2));
  return { x: 0.999 * own.x + 0.001 * other.x, y: 0.999 * own.y + 0.001 * other.y };
}

/** A hit on home's centre, from square on to 75 degrees off, that falls anywhere in the second to fourth step. */
export function randomHit(kind: (typeof HIT_KINDS)[number], speed: number, random: Random) {
  for (;;) {
    const isBlade = kind === 'swinging blade' || random() < 0.5;
    const slide = kind === 'at rest' ? 0 : 1800 * (2 * random() - 1) * random();
    const spin = kind === 'swinging blade' ? (random() < 0.5 ? -1 : 1) * (5 + 40 * random()) : 0;
    const angle = 2 * Math.PI * random();
    // On the blade's outer side or the body's back, so that the other circle is not in the way.
    const facing = angle + (isBlade ? 0 : Math.PI) + 1.6 * (2 * random() - 1);
    const heading = facing + 2 * Math.PI * random();
    const normal = { x: Math.cos(facing), y: Math.sin(facing) };
    const way = { x: Math.cos(heading), y: Math.sin(heading) };
    const arm = { x: isBlade ? 55 * Math.cos(angle) : 0, y: isBlade ? 55 * Math.sin(angle) : 0 };
    const circleVelocity = { x: slide * TANGENT.x - spin * arm.y, y: slide * TANGENT.y + spin * arm.x };
    const velocity = { x: speed * way.x, y: speed * way.y };
    const relative = { x: circleVelocity.x - velocity.x, y: circleVelocity.y - velocity.y };
    const closing = relative.x * normal.x + relative.y * normal.y;
    const expected = lawAsWritten(velocity, circleVelocity, normal, isBlade ? 2 : 3);
    // A puck that is all but stopped has no direction to measure.
    if (closing < Math.max(20, 0.26 * Math.hypot(relative.x, relative.y))) continue;
    if (Math.hypot(expected.x, expected.y) < 0.25 * speed) continue;
    const axis = track.beside(ALONG_AT_TOUCH, 0);
    const seconds = 0.002 + 0.006 * random();
    const apart = isBlade ? 26 : 46;
    const touch = { x: axis.x + arm.x + apart * normal.x, y: axis.y + arm.y + apart * normal.y };
    const start = { x: touch.x + relative.x * seconds, y: touch.y + relative.y * seconds };
    if (isBlade && Math.hypot(start.x - axis.x, start.y - axis.y) < 48) continue;
    return {
      seconds,
      isBlade,
      slide,
      spin,
      angle,
      axis,
      tangent: TANGENT,
      touch,
      way,
      speed,
      expected,
    };
  }
}

type Hit = ReturnType<typeof randomHit>;

export function degreesOff({ expected }: Hit, velocity) {
  const cross = expected.x * velocity.y - expected.y * velocity.x;
  return (Math.abs(Math.atan2(cross, expected.x * velocity.x + expected.y * velocity.y)) * 180) / Math.PI;
}

let leaving: { x: number; y: number } | null = null;
const table = new Table({
  touched() {
    leaving ??= { x: table.puck.vx, y: table.puck.vy };
  },
  bounced() {},
});
for (const figure of table.figures) figure.lift(figure.index !== CENTRE);

/** Plays the hit on the real table, ice friction included, and gives the error in degrees: 180 for a miss. */
export function errorOnTable(hit: Hit) {
  const { seconds, touch, way, speed } = hit;
  const terminal = ICE_FRICTION / ICE_DRAG;
  const startSpeed = (speed + terminal) * Math.exp(ICE_DRAG * seconds) - terminal;
  const run = (startSpeed - speed) / ICE_DRAG - terminal * seconds;
  table.placePuck(
    { x: touch.x - way.x * run, y: touch.y - way.y * run },
    { x: way.x * startSpeed, y: way.y * startSpeed },
  );
  const figure = table.figures[CENTRE];
  figure.place(ALONG_AT_TOUCH - hit.slide * seconds, hit.angle - hit.spin * seconds);
  figure.speed = hit.slide;
  figure.spin = hit.spin;
  leaving = null;
  for (let step = 0; step < 8 && !leaving; step++) {
    figure.drive(hit.slide, hit.spin);
    table.step();
  }
  return leaving ? degreesOff(hit, leaving) : 180;
}
