import Matter from 'matter-js';
import { PUCK_RADIUS } from '../geometry.ts';
import { FRACTION } from '../plane.ts';
import { STEP_SECONDS } from '../time.ts';
import type { Barrier } from './barrier.ts';
import { BARRIERS } from './boards.ts';
import { Circle } from './circle.ts';
import { FASTEST_SLIDE, FASTEST_SPIN, type Figure } from './figure.ts';
import { ICE_DRAG, ICE_FRICTION, PUCK_TOP_SPEED, type Puck, speedKept } from './puck.ts';

const { Bodies, Body, Composite, Query, Vertices } = Matter;

const STEP_MS = STEP_SECONDS * 1000;
/** Matter.js counts velocity and drag by the sixtieth of a second. */
const MATTER_SECONDS = 1 / 60;
// A body is larger than its circle by a step's travel at top speed, so that a pair is found before the touch.
const PUCK_MARGIN = Math.ceil(PUCK_TOP_SPEED * STEP_SECONDS) + 1;
// A figure's is put at the middle of its step, and so needs half as much.
const marginOf = ({ arm }: Circle): number => Math.ceil(((FASTEST_SLIDE + arm * FASTEST_SPIN) * STEP_SECONDS) / 2) + 1;

const vector = { x: FRACTION, y: FRACTION };

/** Matter's circles are only polygons with more sides to test, so a circle's body is the square round it. */
function squareRound(radius: number, options: Matter.IChamferableBodyDefinition): Matter.Body {
  return Bodies.rectangle(0, 0, 2 * radius, 2 * radius, options);
}

function moveBody(body: Matter.Body, x: number, y: number): void {
  vector.x = x;
  vector.y = y;
  Body.setPosition(body, vector);
}

/** A figure's circle in Matter's world. */
class CircleBody {
  readonly circle: Circle;
  readonly body: Matter.Body;
  private readonly margin: number;
  // The figure's pose when the body was last moved.
  private x = Infinity;
  private y = Infinity;
  private angle = FRACTION;

  constructor(circle: Circle) {
    const { side, slot } = circle.figure;
    this.circle = circle;
    this.margin = marginOf(circle);
    this.body = squareRound(circle.radius + this.margin, { isStatic: true, label: `${side} ${slot} ${circle.part}` });
  }

  /** Keeps the body round the circle for all of this step. Moving it is dear, so it stays while its margin lasts. */
  follow(): void {
    const { circle } = this;
    const { x, y, angle, fromX, fromY, fromAngle } = circle.figure;
    if (this.covers(x, y, angle) && this.covers(fromX, fromY, fromAngle)) return;
    this.x = (fromX + x) / 2;
    this.y = (fromY + y) / 2;
    this.angle = (fromAngle + angle) / 2;
    circle.seek(STEP_SECONDS / 2);
    moveBody(this.body, circle.x, circle.y);
  }

  private covers(x: number, y: number, angle: number): boolean {
    const room = this.margin - this.circle.arm * Math.abs(angle - this.angle);
    return Math.abs(x - this.x) < room && Math.abs(y - this.y) < room;
  }
}

/** The table in Matter.js, which moves and slows the puck and pairs it with whatever it may touch. */
export class World {
  /** Matter's world. The puck passes through anything that is taken out of it. */
  readonly composite = Composite.create();
  // What Matter.js last paired the puck with.
  circles: Circle[] = [];
  barriers: Barrier[] = [];
  private readonly puck: Puck;
  private readonly puckBody = squareRound(PUCK_RADIUS + PUCK_MARGIN, {
    label: 'puck',
    isSensor: true,
    frictionAir: ICE_DRAG * MATTER_SECONDS,
  });
  private readonly circleBodies: CircleBody[];
  private readonly shapeOf = new Map<Matter.Body, Circle | Barrier>();
  private bodies: Matter.Body[] = [];
  private obstacles: Matter.Body[] = [];
  // Where the puck was when it was last paired.
  private pairedX = FRACTION;
  private pairedY = FRACTION;

  constructor(puck: Puck, figures: readonly Figure[]) {
    this.puck = puck;
    // One step at rest tells the body how long a step is.
    Body.update(this.puckBody, STEP_MS, 1, 1);
    this.circleBodies = figures.flatMap((figure) => [
      new CircleBody(new Circle(figure, 'body')),
      new CircleBody(new Circle(figure, 'blade')),
    ]);
    for (const { body, circle } of this.circleBodies) this.shapeOf.set(body, circle);
    for (const barrier of BARRIERS) {
      const vertices = Vertices.clockwiseSort(barrier.outline());
      const position = Vertices.centre(vertices);
      this.shapeOf.set(Body.create({ vertices, position, isStatic: true, label: barrier.surface }), barrier);
    }
    Composite.add(this.composite, [this.puckBody, ...this.shapeOf.keys()]);
  }

  /** Hands Matter.js the step that the figures have just been driven. */
  followFigures(): void {
    for (const circleBody of this.circleBodies) circleBody.follow();
  }

  /** Asks Matter.js which of its bodies the puck's overlaps. Its `Detector` would also sort and pair all the others. */
  findPairs(): void {
    const { composite, puckBody } = this;
    // Matter gives the same list until its world changes.
    const bodies = Composite.allBodies(composite);
    if (bodies !== this.bodies) this.obstacles = bodies.filter((body) => body !== puckBody);
    this.bodies = bodies;
    this.pairedX = puckBody.position.x;
    this.pairedY = puckBody.position.y;
    this.circles = [];
    this.barriers = [];
    for (const { bodyA, bodyB } of Query.collides(puckBody, this.obstacles)) {
      const shape = this.shapeOf.get(bodyA === puckBody ? bodyB : bodyA);
      if (shape instanceof Circle) this.circles.push(shape);
      else if (shape) this.barriers.push(shape);
    }
  }

  /** Asks again if a push has taken the puck out of the body that was paired, since it may have come to others. */
  keepPaired(): void {
    const { x, y } = this.puck;
    if (Math.abs(x - this.pairedX) < PUCK_MARGIN && Math.abs(y - this.pairedY) < PUCK_MARGIN) return;
    this.followPuck();
    this.findPairs();
  }

  /** Moves the puck's body a step, and gives the puck the velocity that it has through that step. */
  slidePuck(): void {
    const { puck, puckBody } = this;
    const { speed } = puck;
    if (speed === 0) return;
    if (speedKept(speed, STEP_SECONDS) === 0) {
      puck.scaleVelocity(0);
      this.followPuck();
      return;
    }
    const friction = (-puckBody.mass * ICE_FRICTION) / 1000 ** 2 / speed;
    puckBody.force.x = puck.vx * friction;
    puckBody.force.y = puck.vy * friction;
    Body.update(puckBody, STEP_MS, 1, 1);
    puck.vx = puckBody.velocity.x / STEP_SECONDS;
    puck.vy = puckBody.velocity.y / STEP_SECONDS;
  }

  /** Ends a step in which the puck touched nothing: it is where Matter.js took it. */
  acceptPuck(): void {
    this.puck.x = this.puckBody.position.x;
    this.puck.y = this.puckBody.position.y;
  }

  /** Hands Matter.js a puck that a contact or the referee has changed. */
  followPuck(): void {
    const { puck, puckBody } = this;
    moveBody(puckBody, puck.x, puck.y);
    vector.x = puck.vx * MATTER_SECONDS;
    vector.y = puck.vy * MATTER_SECONDS;
    Body.setVelocity(puckBody, vector);
  }
}
