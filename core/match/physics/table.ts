import type { Point } from '../geometry.ts';
import { SIDES, SLOTS } from '../sides.ts';
import { STEP_SECONDS } from '../time.ts';
import { Bounce } from './barrier.ts';
import { rebound } from './boards.ts';
import type { Circle } from './circle.ts';
import { applyContactLaw } from './contact-law.ts';
import { Figure } from './figure.ts';
import { Forecast } from './forecast.ts';
import { PUCK_TOP_SPEED, Puck } from './puck.ts';
import { World } from './world.ts';

/** More contacts than this in one step mean that the puck is being squeezed. */
const MOST_CONTACTS = 6;
const MOST_PUSHES = 4;

export interface TableListener {
  /** The puck has just left a figure. `before` is the puck as it arrived. */
  touched(circle: Circle, before: Puck, closingSpeed: number): void;
  bounced(surface: Bounce['surface'], closingSpeed: number): void;
}

/** The ice, the puck and twelve figures. Only contact moves the puck. */
export class Table {
  readonly puck = new Puck();
  readonly figures: readonly Figure[] = SIDES.flatMap((side) => SLOTS.map((slot) => new Figure(side, slot)));
  readonly forecast = new Forecast(this.puck);
  /** Goes up whenever the puck leaves its forecast path. */
  disturbances = 0;
  /** How often the puck has met the boards. */
  boardHits = 0;
  readonly world = new World(this.puck, this.figures);
  private readonly listener: TableListener;
  private readonly bounce = new Bounce();
  private readonly start = new Puck();
  private readonly before = new Puck();

  constructor(listener: TableListener) {
    this.listener = listener;
    this.placePuck({ x: 0, y: 0 });
  }

  placePuck(at: Point, velocity: Point = { x: 0, y: 0 }): void {
    this.puck.set(at.x, at.y, velocity.x, velocity.y);
    this.puck.slow(-STEP_SECONDS / 2);
    this.disturb();
  }

  /** Moves the puck through the step that the figures have just been driven. */
  step(): void {
    const { puck, world } = this;
    this.start.copy(puck);
    world.followFigures();
    world.findPairs();
    world.slidePuck();
    this.forecast.advance();
    if (world.circles.length + world.barriers.length === 0) world.acceptPuck();
    else this.resolve();
  }

  /** In place of Matter's resolver: solves its pairs as exact shapes, each at its instant of touch, earliest first. */
  private resolve(): void {
    const { puck, world, bounce } = this;
    let now = 0;
    let contacts = 0;
    let touches = 0;
    for (; contacts < MOST_CONTACTS; contacts++) {
      const left = STEP_SECONDS - now;
      bounce.seconds = left;
      for (const barrier of world.barriers) barrier.meet(puck, bounce);
      let soonest = bounce.seconds;
      let first: Circle | undefined;
      for (const circle of world.circles) {
        const seconds = circle.timeToTouch(puck, now);
        if (seconds >= soonest) continue;
        soonest = seconds;
        first = circle;
      }
      puck.move(soonest);
      now += soonest;
      if (first) {
        // A step's velocity is that of its middle, and the law wants that of the instant.
        if (contacts === 0) puck.slow(now - STEP_SECONDS / 2);
        this.touch(first, now);
        touches++;
      } else if (soonest < left) this.bounceOff();
      else break;
    }

    const isSqueezed = contacts === MOST_CONTACTS && touches > 0;
    const pushes = this.pushClear();
    if (isSqueezed || pushes === MOST_PUSHES) this.stall();
    if (touches > 0 || pushes > 0) this.disturb();
    else if (contacts > 0) world.followPuck();
    else world.acceptPuck();
  }

  private bounceOff(): void {
    const { surface } = this.bounce;
    if (surface === 'boards') this.boardHits++;
    this.listener.bounced(surface, rebound(this.puck, this.bounce));
  }

  private touch(circle: Circle, now: number): void {
    const { puck, before } = this;
    circle.seek(now);
    circle.face(puck);
    before.copy(puck);
    applyContactLaw(puck, circle);
    if (puck.speed > PUCK_TOP_SPEED) puck.scaleVelocity(PUCK_TOP_SPEED / puck.speed);
    const closing = (circle.vx - before.vx) * circle.normalX + (circle.vy - before.vy) * circle.normalY;
    this.listener.touched(circle, before, closing);
  }

  /** Moves the puck out of whatever it is inside. Gives the rounds that it took. */
  private pushClear(): number {
    const { puck, world } = this;
    for (let round = 0; round < MOST_PUSHES; round++) {
      let pushed = false;
      for (const circle of world.circles) if (circle.expel(puck)) pushed = true;
      for (const barrier of world.barriers) if (barrier.expel(puck)) pushed = true;
      if (!pushed) return round;
      world.keepPaired();
    }
    return MOST_PUSHES;
  }

  /** The puck has nowhere to go: it stays where the step began, and so does each figure that presses on it. */
  private stall(): void {
    const { puck, start, world } = this;
    puck.set(start.x, start.y, 0, 0);
    world.keepPaired();
    for (const circle of world.circles) {
      circle.seek(STEP_SECONDS);
      if (circle.face(puck) < 0) circle.figure.stall();
    }
  }

  private disturb(): void {
    this.disturbances++;
    this.forecast.forget();
    this.world.followPuck();
  }
}
