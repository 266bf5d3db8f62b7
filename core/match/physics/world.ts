import Matter from 'matter-js';
import { BLADE_REACH, PUCK_RADIUS } from '../geometry.ts';
import { STEP_SECONDS } from '../time.ts';
import { Circle } from './circle.ts';
import { FIGURE_REACH, type Figure } from './figure.ts';
import { ICE_DRAG, ICE_FRICTION, type Puck, speedKept } from './puck.ts';

const { Bodies, Body, Detector } = Matter;

const STEP_MS = STEP_SECONDS * 1000;
/** Matter.js counts velocity and drag by the sixtieth of a second. */
const MATTER_SECONDS = 1 / 60;
/** A step's travel of the fastest puck and the fastest blade together, in units. */
const MARGIN = 23;

interface Piece {
  circle: Circle;
  body: Matter.Body;
}

/**
 * The Matter.js side of the table: it moves and slows the puck, and finds the circles that the puck may touch.
 * Each body is the square round its circle, since Matter's circles are only polygons with more sides to test.
 */
export class World {
  /** The circles that the puck may touch in this step: the first `nearCount` of these. */
  readonly near: Circle[] = [];
  nearCount = 0;
  private readonly puck: Puck;
  private readonly sensor: Matter.Body;
  private readonly figures: { figure: Figure; pieces: Piece[] }[];
  private readonly circleOf = new Map<Matter.Body, Circle>();
  private readonly close: Piece[] = [];
  private readonly detector = Detector.create();
  private readonly vector = { x: 0.5, y: 0.5 };

  constructor(puck: Puck, figures: readonly Figure[]) {
    this.puck = puck;
    const side = 2 * (PUCK_RADIUS + MARGIN);
    this.sensor = Bodies.rectangle(0, 0, side, side, { isSensor: true, frictionAir: ICE_DRAG * MATTER_SECONDS });
    // One step at rest tells the body how long a step is.
    Body.update(this.sensor, STEP_MS, 1, 1);
    this.figures = figures.map((figure) => ({
      figure,
      pieces: [new Circle(figure, 'body'), new Circle(figure, 'blade')].map((circle) => {
        const body = Bodies.rectangle(0, 0, 2 * circle.radius, 2 * circle.radius, { isStatic: true });
        this.circleOf.set(body, circle);
        return { circle, body };
      }),
    }));
  }

  /** Moves the puck's body a step, and gives the puck the velocity that it has through that step. */
  slidePuck(): void {
    const { puck, sensor } = this;
    const { speed } = puck;
    if (speed === 0) return;
    if (speedKept(speed, STEP_SECONDS) === 0) {
      puck.scaleVelocity(0);
      this.followPuck();
      return;
    }
    const friction = (-sensor.mass * ICE_FRICTION) / 1000 ** 2 / speed;
    sensor.force.x = puck.vx * friction;
    sensor.force.y = puck.vy * friction;
    Body.update(sensor, STEP_MS, 1, 1);
    puck.vx = sensor.velocity.x / STEP_SECONDS;
    puck.vy = sensor.velocity.y / STEP_SECONDS;
  }

  /** Ends a step in which the puck touched nothing: it is where Matter.js took it. */
  acceptPuck(): void {
    this.puck.x = this.sensor.position.x;
    this.puck.y = this.sensor.position.y;
  }

  /** Hands Matter.js a puck that a contact or the referee has changed. */
  followPuck(): void {
    const { puck, vector } = this;
    this.moveBody(this.sensor, puck.x, puck.y);
    vector.x = puck.vx * MATTER_SECONDS;
    vector.y = puck.vy * MATTER_SECONDS;
    Body.setVelocity(this.sensor, vector);
  }

  /** Fills `near`. Matter.js is asked only when something could reach the puck in this step, and only about that. */
  findPairs(): void {
    const { puck, detector, close } = this;
    const puckSpeed = puck.speed;
    let count = 0;
    let mayTouch = false;
    this.nearCount = 0;
    for (const { figure, pieces } of this.figures) {
      const x = figure.x - puck.x;
      const y = figure.y - puck.y;
      if (x * x + y * y > (FIGURE_REACH + MARGIN) ** 2) continue;
      const travel = (puckSpeed + Math.abs(figure.speed) + BLADE_REACH * Math.abs(figure.spin)) * STEP_SECONDS;
      for (const piece of pieces) {
        piece.circle.seek(STEP_SECONDS);
        const gap = piece.circle.face(puck);
        if (gap < MARGIN) close[count++] = piece;
        if (gap < travel) mayTouch = true;
      }
    }
    if (!mayTouch) return;
    detector.bodies.length = count + 1;
    detector.bodies[count] = this.sensor;
    for (let index = 0; index < count; index++) {
      const piece = close[index];
      if (!piece) continue;
      this.moveBody(piece.body, piece.circle.x, piece.circle.y);
      detector.bodies[index] = piece.body;
    }
    for (const { bodyA, bodyB } of Detector.collisions(detector)) {
      const circle = this.circleOf.get(bodyA === this.sensor ? bodyB : bodyA);
      if (circle) this.near[this.nearCount++] = circle;
    }
  }

  private moveBody(body: Matter.Body, x: number, y: number): void {
    this.vector.x = x;
    this.vector.y = y;
    Body.setPosition(body, this.vector);
  }
}
