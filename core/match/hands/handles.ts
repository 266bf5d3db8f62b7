import type { Controls } from '../controls.ts';
import { BLUE_LINE_X } from '../geometry.ts';
import type { Figure } from '../physics/figure.ts';
import type { Rink } from '../rink.ts';
import type { Share } from '../seats.ts';
import type { Side, Slot } from '../sides.ts';
import { stepsIn } from '../time.ts';
import { Handle } from './handle.ts';
import { attackOf } from './lanes.ts';
import { EASY_SPIN } from './rod.ts';

/** A hand stays on its rod this long after a flick, so that the follow-through does not spin the next one. */
const AFTER_FLICK = stepsIn(0.12);
/** With the second hand on the centre, both stay where they are for this long after a pass. */
const AWAITS_PASS = stepsIn(0.7);

/** Both of a person's hands under Rods: the first on the driven skater, the second on the goalie or the centre. */
export class Handles {
  readonly first: Handle;
  readonly second: Handle;
  private readonly rink: Rink;
  private readonly side: Side;
  private readonly share: Share;
  private flickedAt = -Infinity;
  private hadPuckAt = -Infinity;

  constructor(rink: Rink, side: Side, share: Share) {
    this.share = share;
    this.rink = rink;
    this.side = side;
    this.first = new Handle(rink.figure(side, share[0]));
    this.second = new Handle(rink.figure(side, share[1]));
  }

  /** No other skater is to be picked just now. */
  get keepsSkater(): boolean {
    return this.rink.now < this.flickedAt + AFTER_FLICK || this.awaitsPass;
  }

  reset(): void {
    this.first.take(this.rink.figure(this.side, this.share[0]));
    this.second.take(this.rink.figure(this.side, this.share[1]));
    this.first.letGo();
    this.second.letGo();
    this.flickedAt = this.hadPuckAt = -Infinity;
  }

  /** Once a step, before any figure is driven. */
  feel({ rods }: Controls, driven: Figure): void {
    const { rink, first, second } = this;
    first.take(driven);
    if (rink.holder === driven) this.hadPuckAt = rink.now;
    if (Math.abs(driven.spin) > EASY_SPIN && rink.now < this.hadPuckAt + AFTER_FLICK) this.flickedAt = rink.now;
    if (driven === second.figure || !this.awaitsPass) second.take(rink.figure(this.side, this.secondSlot(driven)));
    first.feel(rods.first);
    second.feel(rods.second);
  }

  /** Drives the figure one step. False if neither hand is on it. */
  drive(figure: Figure, { rods, goalie }: Controls): boolean {
    const isByKeys = figure.slot === 'G' && goalie !== null;
    if (figure === this.first.figure) this.first.drive(rods.first);
    else if (figure === this.second.figure && this.second.hasMoved && !isByKeys) this.second.drive(rods.second);
    else return false;
    return true;
  }

  private get awaitsPass(): boolean {
    const { rink, second } = this;
    const isOurs = rink.toucher?.side === this.side && rink.toucher !== second.figure;
    return second.figure.slot === 'C' && this.second.hasMoved && isOurs && rink.now < this.hadPuckAt + AWAITS_PASS;
  }

  private secondSlot(driven: Figure): Slot {
    const [lead, other] = this.share;
    const { holder, table } = this.rink;
    const isAttacking = holder === driven && table.puck.x * attackOf(this.side) > -BLUE_LINE_X;
    return driven.slot === other || (isAttacking && driven.slot !== lead) ? lead : other;
  }
}
