import { BLUE_LINE_X } from '../geometry.ts';
import { FIGURE_REACH, ratingSlack } from '../physics/figure.ts';
import { clamp, distance } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { type BySlot, opponentOf, type Side } from '../sides.ts';
import { STEP_SECONDS, STEPS_PER_TICK, stepsIn } from '../time.ts';
import { angleTo } from './aim.ts';
import type { Balance } from './balance.ts';
import { freshLean, GOALIE_DELAY, goalieY, LEAN_SECONDS, type Lean, READING_DELAY, steadied } from './goalie.ts';
import { attackOf } from './lanes.ts';
import type { Rod } from './rod.ts';
import { laneStation, supportStation } from './stations.ts';

/** Skaters that are not driven follow play this late, this often, and at this share of their top speed. */
const STATION_DELAY = stepsIn(0.25);
const STATION_EVERY = stepsIn(0.1);
export const STATION_PACE = 0.45;
/** A figure this near the puck does not turn its blade, which would be a stroke. */
const KEEPS_STILL = FIGURE_REACH + 20;
/** In units a second. */
const SLOW_PUCK = 200;
/** A goalie that was put somewhere stays there at least this long, and then until its own forwards have the puck. */
const GOALIE_STAYS = stepsIn(3);

/** A goalie that is left to itself is this much looser than one of ordinary care. */
const UNTENDED = 2.1;
/** And on a dizzy side it sways this many units each way. */
const DIZZY_GOALIE = 70;

/** Tells the figures that nobody is driving where to be. */
export class Formation {
  private readonly rink: Rink;
  private readonly side: Side;
  private readonly rods: BySlot<Rod>;
  private lean: Lean = { reach: 0, offset: 0 };
  private puckMovedAt = 0;
  /** When the player last moved the goalie. Null while it follows the puck by itself. */
  private goaliePutAt: number | null = null;

  constructor(rink: Rink, side: Side, rods: BySlot<Rod>) {
    this.rink = rink;
    this.side = side;
    this.rods = rods;
  }

  reset(): void {
    this.goaliePutAt = null;
  }

  /** The player is moving the goalie, which is to stay where it is put. */
  leaveGoalie(): void {
    this.goaliePutAt = this.rink.now;
    this.rods.G.station = this.rods.G.figure.along;
  }

  /** A whiff leaves the skaters flat-footed. */
  update(driven: Rod, isWhiffing: boolean, balance: Balance): void {
    const { now } = this.rink;
    if (now % STEPS_PER_TICK === 0) this.guardGoal(driven, balance.sway(now));
    if (now % STATION_EVERY === 0 && !isWhiffing) this.takeStations(driven);
  }

  private guardGoal(driven: Rod, sway: number): void {
    const { rink } = this;
    const rod = this.rods.G;
    const { figure } = rod;
    if (rink.now < rod.byHandUntil) return;
    if (this.goaliePutAt !== null) {
      const isAttacking = rink.holder?.side === this.side && rink.table.puck.x * attackOf(this.side) > BLUE_LINE_X;
      if (isAttacking && rink.now > this.goaliePutAt + GOALIE_STAYS) this.goaliePutAt = null;
      this.standReady(rod, driven);
      return;
    }
    const slack = ratingSlack(figure.ratings.reflexes);
    if (rink.now % stepsIn(LEAN_SECONDS) === 0) this.lean = freshLean(rink.random, UNTENDED * slack);
    const seen = rink.puckSeen(stepsIn(GOALIE_DELAY * slack));
    const reading = rink.shotAimSeen(opponentOf(this.side), stepsIn(READING_DELAY * slack));
    if (seen.speed > 0) this.puckMovedAt = rink.now;
    const lean = steadied(this.lean, UNTENDED * slack, (rink.now - this.puckMovedAt) * STEP_SECONDS);
    const y = goalieY(this.side, seen, lean, reading) + DIZZY_GOALIE * sway;
    rod.station = figure.track.nearest({ x: figure.x, y });
    this.standReady(rod, driven);
  }

  private takeStations(driven: Rod): void {
    const { rink } = this;
    const seen = rink.puckSeen(STATION_DELAY);
    const owner = rink.holder ?? rink.toucher;
    for (const rod of Object.values(this.rods)) {
      const { figure } = rod;
      if (figure.slot === 'G' || rink.now < rod.byHandUntil) continue;
      if (rod !== driven) {
        const station =
          owner?.side === this.side
            ? supportStation(rink, figure, seen, owner)
            : laneStation(rink.frame, this.side, figure.slot, seen, 'shot');
        rod.station = clamp(station, 0, figure.track.length);
      }
      this.standReady(rod, driven);
    }
  }

  /** Blade up the ice, or a defender's at the wing who has the puck; and a figure that is not driven leaves a slow puck alone. */
  private standReady(rod: Rod, driven: Rod): void {
    const { holder, table } = this.rink;
    const { puck } = table;
    const facesWing = rod.figure.slot.endsWith('D') && holder?.side !== this.side && holder?.slot.endsWith('W');
    if (distance(rod.figure, puck) < KEEPS_STILL) rod.facing = rod.figure.angle;
    else if (facesWing) rod.face(angleTo(rod.figure, puck));
    else rod.face(this.side === 'home' ? 0 : Math.PI);
    if (rod !== driven && puck.speed < SLOW_PUCK) rod.station = rod.shortOf(rod.station, puck);
  }
}
