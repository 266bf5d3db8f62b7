import type { Point } from '../geometry.ts';
import { FIGURE_REACH, type Figure } from '../physics/figure.ts';
import { distance } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { stepsIn } from '../time.ts';

/** A faster puck is passing by, in units a second. */
const HELD_SPEED = 750;
/** A blade can do nothing with a puck that it only grazes. */
const USEFUL_REACH = FIGURE_REACH - 2;
const HOLD_WARNING = stepsIn(5);
const HOLD_LIMIT = stepsIn(6);
/** A puck out of reach lies this long before the whistle, so that everyone sees why. */
const UNREACHABLE_WAIT = stepsIn(0.6);
/** A puck that two figures jam, so that it moves no further than this many units, is being held too. */
const JAM_SPAN = 30;

/** Who has the puck: the figure that last touched it while it stays in reach, or else the one best placed. */
export function holderOf({ table, toucher }: Rink): Figure | null {
  const { puck } = table;
  if (puck.speed > HELD_SPEED) return null;
  const rest = table.forecast.restingPlace;
  if (toucher && toucher.track.gap(puck) < FIGURE_REACH && toucher.track.gap(rest) < USEFUL_REACH) return toucher;
  let holder: Figure | null = null;
  let least = Infinity;
  for (const figure of table.figures) {
    if (figure.lifted || figure.track.roughGap(rest.x, rest.y) > FIGURE_REACH + 6) continue;
    const gap = figure.track.gap(rest);
    if (gap >= USEFUL_REACH || gap >= least) continue;
    holder = figure;
    least = gap;
  }
  return holder;
}

/** Times how long the puck has been held, jammed or out of everyone's reach. */
export class HoldWatch {
  private keeper: Figure | null = null;
  private keptSince = 0;
  /** Where the puck was at each check since it was last far from where it is. */
  private trail: (Point & { at: number })[] = [];
  private strandedSince = 0;
  private hasWarned = false;

  restart(now: number): void {
    this.keeper = null;
    this.trail = [];
    this.keptSince = this.strandedSince = now;
    this.hasWarned = false;
  }

  check({ table: { puck }, holder, now }: Rink): 'holdWarning' | 'heldTooLong' | 'unreachable' | null {
    const stillKept = this.keeper && (holder ? holder === this.keeper : this.keeper.track.gap(puck) < FIGURE_REACH);
    if (!stillKept) {
      this.keeper = holder;
      this.keptSince = now;
    }
    if (holder || puck.speed > 0) this.strandedSince = now;
    if (now - this.strandedSince >= UNREACHABLE_WAIT) return 'unreachable';
    const held = now - Math.min(this.keptSince, this.atSpotSince(puck, now));
    if (held >= HOLD_LIMIT) return 'heldTooLong';
    const isNewWarning = held >= HOLD_WARNING && !this.hasWarned;
    this.hasWarned = held >= HOLD_WARNING;
    return isNewWarning ? 'holdWarning' : null;
  }

  /** Measured back from where the puck is now: a spot fixed on arrival would let a jam at its rim start the count again. */
  private atSpotSince({ x, y }: Point, now: number): number {
    const here = { x, y, at: now };
    const away = this.trail.findLastIndex((earlier) => distance(earlier, here) > JAM_SPAN);
    this.trail.splice(0, away + 1);
    this.trail.push(here);
    return this.trail[0]?.at ?? now;
  }
}
