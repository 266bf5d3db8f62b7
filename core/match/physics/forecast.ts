import { GOAL_LINE_X } from '../geometry.ts';
import { STEP_SECONDS } from '../time.ts';
import { Bounce } from './barrier.ts';
import { foreseeBounce, isInGoal, rebound } from './boards.ts';
import { ICE_DRAG, ICE_FRICTION, Puck } from './puck.ts';

/** Long enough for the hardest shot to come to rest. */
const MOST_STEPS = 2000;
const MOST_BOUNCES = 8;
/** The strides of a rough look ahead, in units: in mid-ice, and near the cages. */
const OPEN_STRIDE = 100;
const END_STRIDE = 45;
const MOST_STRIDES = 400;

const bounce = new Bounce();
const ghost = new Puck();

/** Moves a puck as the table would with no figure on it. */
export function glide(puck: Puck, seconds: number): void {
  puck.slow(seconds);
  let left = seconds;
  for (let count = 0; foreseeBounce(puck, left, bounce); count++) {
    if (count === MOST_BOUNCES) return;
    puck.move(bounce.seconds);
    rebound(puck, bounce);
    left -= bounce.seconds;
  }
  puck.move(left);
}

/** Moves a free puck on by a stride, or to its next bounce. Much quicker than `glide`, and right to a few units. */
export function stride(puck: Puck): void {
  const { speed } = puck;
  const toRest = (speed * speed) / (2 * ICE_FRICTION + (4 / 3) * ICE_DRAG * speed);
  const way = Math.min(toRest, Math.abs(puck.x) < GOAL_LINE_X - 2 * OPEN_STRIDE ? OPEN_STRIDE : END_STRIDE);
  const bounces = foreseeBounce(puck, way / speed, bounce);
  const seconds = bounces ? bounce.seconds : way / speed;
  puck.move(seconds);
  const lost = (2 * (ICE_FRICTION + ICE_DRAG * speed) * seconds) / speed;
  // Each bounce takes a little more, so that a puck wedged in a corner comes to rest too.
  puck.scaleVelocity(lost < 1 && speed > 5 ? Math.sqrt(1 - lost) * (bounces ? 0.999 : 1) : 0);
  if (bounces) rebound(puck, bounce);
}

/** Where the puck would stop, or be in a goal, with no figure in its way. The next call reuses the answer. */
export function glideToEnd(puck: Puck): Readonly<Puck> {
  ghost.copy(puck);
  for (let count = 0; count < MOST_STRIDES && ghost.speed > 0 && !isInGoal(ghost); count++) stride(ghost);
  return ghost;
}

/** The puck's path, step by step, until a figure next touches it. Worked out only as far as it is asked for. */
export class Forecast {
  private readonly puck: Puck;
  private readonly path = new Float64Array(4 * (MOST_STEPS + 1));
  private readonly tip = new Puck();
  private readonly end = new Puck();
  private hasEnd = false;
  private known = 0;
  private elapsed = 0;

  constructor(puck: Puck) {
    this.puck = puck;
  }

  /** The puck has taken one more step along its path. */
  advance(): void {
    this.elapsed++;
    if (this.elapsed >= this.known) this.known = 0;
  }

  forget(): void {
    this.known = 0;
    this.hasEnd = false;
  }

  get restingPlace(): Readonly<Puck> {
    if (!this.hasEnd) this.end.copy(glideToEnd(this.puck));
    this.hasEnd = true;
    return this.end;
  }

  /** Fills `future` with the puck as it will be after `steps` more steps. */
  read(steps: number, future: Puck): void {
    const { path, tip } = this;
    if (this.known === 0) {
      this.elapsed = 0;
      this.note(tip.copy(this.puck));
    }
    const wanted = Math.min(this.elapsed + steps, MOST_STEPS);
    while (this.known <= wanted && (tip.vx !== 0 || tip.vy !== 0)) {
      glide(tip, STEP_SECONDS);
      this.note(tip);
    }
    const at = 4 * Math.min(wanted, this.known - 1);
    future.set(path[at] ?? 0, path[at + 1] ?? 0, path[at + 2] ?? 0, path[at + 3] ?? 0);
  }

  private note({ x, y, vx, vy }: Puck): void {
    const at = 4 * this.known++;
    this.path[at] = x;
    this.path[at + 1] = y;
    this.path[at + 2] = vx;
    this.path[at + 3] = vy;
  }
}
