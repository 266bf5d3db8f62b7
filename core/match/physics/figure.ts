import { BLADE_RADIUS, BLADE_REACH, BODY_RADIUS, PUCK_RADIUS } from '../geometry.ts';
import { clamp, FRACTION } from '../plane.ts';
import { BEST_RATING, EQUAL_RATINGS, type Ratings } from '../setup.ts';
import { figureIndex, opponentOf, type Side, SLOTS, type Slot } from '../sides.ts';
import { STEP_SECONDS } from '../time.ts';
import { Place, type Track, trackOf } from './track.ts';

// What a rod can do, in units, radians and seconds. The same for people and the computer.
const SKATER_TOP_SPEED = 1800;
const GOALIE_TOP_SPEED = 600;
const SLIDE_ACCELERATION = 18_000;
export const TOP_SPIN = 45;
const SPIN_ACCELERATION = 2500;

/** How fast a figure may slide and spin, and how fast it may get there. */
export interface Limits {
  topSpeed: number;
  acceleration: number;
  topSpin: number;
  spinAcceleration: number;
}

/** A snap of the wrist, which is far quicker than skating: 1.9 m/s and 14 turns a second on a real table. */
const WRIST: Limits = { topSpeed: 3200, acceleration: 70_000, topSpin: 85, spinAcceleration: 6000 };

/** The most that a rating changes anything about a figure. */
const RATING_EFFECT = 0.15;

// No figure may be driven faster, whatever its ratings: the bodies in Matter's world are sized by these.
export const FASTEST_SLIDE = 3200 * (1 + RATING_EFFECT);
export const FASTEST_SPIN = 85;

/** A lifted figure stands this far beside the table, which is out of any picture. */
const OFF_THE_TABLE = 4000;

// Distances between centres at a touch.
export const BODY_TOUCH = BODY_RADIUS + PUCK_RADIUS;
export const BLADE_TOUCH = BLADE_RADIUS + PUCK_RADIUS;
/** A puck further than this from the axis is out of reach. */
export const FIGURE_REACH = BLADE_REACH + BLADE_TOUCH;

/** 1 for an ordinary rating, 1.15 for the best that the game gives, and never under 0.85. */
export function ratingFactor(rating: number): number {
  const ordinary = EQUAL_RATINGS.speed;
  return 1 + RATING_EFFECT * clamp((rating - ordinary) / (BEST_RATING - ordinary), -1, 1);
}

/** The same for what a good rating makes smaller, such as a delay. */
export function ratingSlack(rating: number): number {
  return 2 - ratingFactor(rating);
}

/** A figure on its rod: it slides and spins as driven, within the rod's limits. Its own are those of skating. */
export class Figure extends Place implements Limits {
  readonly side: Side;
  readonly slot: Slot;
  readonly identity: { side: Side; slot: Slot };
  readonly index: number;
  readonly track: Track;
  /** The opponents' slots that come near enough to this one to contest a puck. */
  readonly rivalry: readonly Track[];
  ratings: Ratings = EQUAL_RATINGS;
  topSpeed = FRACTION;
  acceleration = FRACTION;
  readonly topSpin = TOP_SPIN;
  readonly spinAcceleration = SPIN_ACCELERATION;
  /** The limits of a stroke. */
  wrist = WRIST;
  /** Off the table: it touches nothing and shuts no lane. */
  lifted = false;
  /** On the table, but nothing drives it. */
  parked = false;

  /** It did not move in the last step. */
  isStill = true;
  along = FRACTION;
  speed = FRACTION;
  angle = FRACTION;
  spin = FRACTION;
  // As the last step began.
  private fromAlong = FRACTION;
  fromX = FRACTION;
  fromY = FRACTION;
  fromAngle = FRACTION;

  constructor(side: Side, slot: Slot) {
    super();
    this.side = side;
    this.slot = slot;
    this.identity = { side, slot };
    this.index = figureIndex(side, slot);
    this.track = trackOf(side, slot);
    this.rivalry = SLOTS.map((rival) => trackOf(opponentOf(side), rival)).filter((other) =>
      other.comesWithin(2 * FIGURE_REACH, this.track),
    );
    this.rate(null);
    this.place(0, 0);
  }

  rate(ratings: Ratings | null): void {
    this.ratings = ratings ?? EQUAL_RATINGS;
    const isGoalie = this.slot === 'G';
    const factor = ratingFactor(isGoalie ? this.ratings.reflexes : this.ratings.speed);
    this.topSpeed = (isGoalie ? GOALIE_TOP_SPEED : SKATER_TOP_SPEED) * factor;
    this.acceleration = SLIDE_ACCELERATION * factor;
    this.wrist = isGoalie ? { ...WRIST, topSpeed: this.topSpeed } : WRIST;
  }

  /** Stands the figure still at a pose. */
  place(along: number, angle: number): void {
    this.along = this.fromAlong = along;
    this.angle = this.fromAngle = angle;
    this.speed = this.spin = 0;
    this.isStill = true;
    this.track.locate(along, this);
    if (this.lifted) this.y = OFF_THE_TABLE;
    this.fromX = this.x;
    this.fromY = this.y;
  }

  lift(isLifted: boolean): void {
    this.lifted = isLifted;
    this.place(this.along, this.angle);
  }

  /** Takes one step, as near the wanted speed and spin as the rod allows. */
  drive(speed: number, spin: number, limits: Limits = this): void {
    const { topSpeed, acceleration, topSpin, spinAcceleration } = limits;
    this.fromAlong = this.along;
    this.fromAngle = this.angle;
    this.fromX = this.x;
    this.fromY = this.y;
    if (spin !== 0 || this.spin !== 0) {
      this.spin = approach(this.spin, clamp(spin, -topSpin, topSpin), spinAcceleration * STEP_SECONDS);
      this.angle += this.spin * STEP_SECONDS;
    }
    this.isStill = this.spin === 0;
    if (speed === 0 && this.speed === 0) return;
    this.isStill = false;
    this.speed = approach(this.speed, clamp(speed, -topSpeed, topSpeed), acceleration * STEP_SECONDS);
    const wanted = this.along + this.speed * STEP_SECONDS;
    this.along = clamp(wanted, 0, this.track.length);
    if (this.along !== wanted) this.speed = 0;
    this.track.locate(this.along, this);
  }

  /** Takes back the last step: the rod has met something that does not give. */
  stall(): void {
    this.place(this.fromAlong, this.fromAngle);
  }

  /** The speed at which to slide so as to stop at `along`. */
  speedTowards(along: number): number {
    return arrivalSpeed(along - this.along, this.acceleration, 0.05);
  }

  /** The spin at which to turn so as to stop at `angle`. */
  spinTowards(angle: number): number {
    return arrivalSpeed(angle - this.angle, SPIN_ACCELERATION, 0.001);
  }
}

function approach(value: number, wanted: number, most: number): number {
  return clamp(wanted, value - most, value + most);
}

function arrivalSpeed(way: number, acceleration: number, nearEnough: number): number {
  const left = Math.abs(way);
  if (left < nearEnough) return 0;
  // Braking at under the limit leaves room for the step's own length.
  const speed = Math.min(Math.sqrt(1.4 * acceleration * left), (0.25 * left) / STEP_SECONDS);
  return way < 0 ? -speed : speed;
}
