import { type CombinationName, combinationOf } from '../combinations/book.ts';
import { besideSlot, defenceOf, startOf, turnedFor } from '../combinations/layout.ts';
import { FIGURE_REACH } from '../match/physics/figure.ts';
import type { Practice } from '../match/practice.ts';
import { type BySlot, opponentOf, type Side, SLOTS, type Slot } from '../match/sides.ts';

/** Nobody, the one figure that stops this combination, a goalie that follows the puck, or a whole side. */
export type Opposition = 'none' | 'stopper' | 'goalie' | 'all';

/** The x at which a figure with no part in the play waits, as its own side sees it. */
const ATTACKING: BySlot<number> = { G: -420, LD: -150, RD: -220, C: 150, LW: 230, RW: 180 };
const DEFENDING: BySlot<number> = { G: -420, LD: -440, RD: -440, C: -60, LW: 150, RW: -60 };

/** Sets the table up for a combination, with the puck at its first figure. */
export function arrange(table: Practice, name: CombinationName, opposition: Opposition, side: Side = 'home'): void {
  const { legs } = combinationOf(name);
  const defenders = opponentOf(side);
  const stopper = defenceOf(name, defenders);
  for (const slot of SLOTS) {
    const leg = legs.find(({ by }) => by === slot);
    const stands = opposition === 'stopper' && slot === stopper.slot;
    const plays = opposition === 'all' || (opposition === 'goalie' && slot === 'G');
    table.setPresence(side, slot, 'playing');
    table.setPresence(defenders, slot, stands ? 'parked' : plays ? 'playing' : 'lifted');
    stand(table, side, slot, leg ? startOf(leg).x + (leg.standsAhead ? FIGURE_REACH : -FIGURE_REACH) : ATTACKING[slot]);
    stand(table, defenders, slot, DEFENDING[slot]);
    if (stands) table.placeFigure(defenders, slot, stopper.point);
  }
  table.placePuck(turnedFor(side, startOf(legs[0])));
}

function stand(table: Practice, side: Side, slot: Slot, x: number): void {
  const at = slot === 'G' ? { x, y: 0 } : besideSlot(slot, x, 0);
  table.placeFigure(side, slot, turnedFor(side, at), side === 'home' ? 0 : Math.PI);
}
