import type { Random } from '../random.ts';
import type { Figure } from './physics/figure.ts';
import { Puck } from './physics/puck.ts';
import type { Table } from './physics/table.ts';
import { type BySide, bySide, figureIndex, type Side, type Slot } from './sides.ts';
import type { Frame } from './view.ts';

/** Steps of the puck's past that are kept: longer than anyone's reaction. */
const MEMORY = 256;

/** The table in play, and what everyone round it knows. The hands and the referee share one. */
export class Rink {
  readonly table: Table;
  readonly frame: Frame;
  readonly random: Random;
  /** Steps since the match was made. */
  now = 0;
  /** The last figure to touch the puck since the face-off. */
  toucher: Figure | null = null;
  /** The figure in whose reach the puck is lying or being carried. */
  holder: Figure | null = null;
  /** The way that each side is winding up a shot at a slow puck in this step, for the goalie to read. */
  readonly shotAims: BySide<number | null> = { home: null, away: null };
  private readonly pastAims = bySide(() => new Float64Array(MEMORY).fill(Number.NaN));
  private readonly past = Array.from({ length: MEMORY }, () => new Puck().set(0, 0, 0, 0));

  constructor(table: Table, random: Random) {
    this.table = table;
    this.frame = table;
    this.random = random;
  }

  figure(side: Side, slot: Slot): Figure {
    const figure = this.table.figures[figureIndex(side, slot)];
    if (!figure) throw new RangeError(`There is no ${side} ${slot}`);
    return figure;
  }

  endStep(): void {
    this.now++;
    this.past[this.now % MEMORY]?.copy(this.table.puck);
    const { pastAims, shotAims } = this;
    pastAims.home[this.now % MEMORY] = shotAims.home ?? Number.NaN;
    pastAims.away[this.now % MEMORY] = shotAims.away ?? Number.NaN;
    shotAims.home = shotAims.away = null;
  }

  shotAimSeen(side: Side, stepsAgo: number): number | null {
    const angle = this.pastAims[side][(this.now + MEMORY - stepsAgo) % MEMORY] ?? Number.NaN;
    return Number.isNaN(angle) ? null : angle;
  }

  /** The puck as someone who reacts this many steps late sees it. */
  puckSeen(stepsAgo: number): Puck {
    return this.past[(this.now + MEMORY - stepsAgo) % MEMORY] ?? this.table.puck;
  }
}
