import { type Controls, restingControls } from '../../../../core/match/controls.ts';
import type { MatchEvent } from '../../../../core/match/events.ts';
import { createPractice } from '../../../../core/match/practice.ts';
import { figureIndex, opponentOf, type Side, SLOTS, type Slot } from '../../../../core/match/sides.ts';

/**
 * The practice table with the other side's skaters lifted off, as `side` sees it: it attacks +x, whichever end it is.
 * So one drill runs for home and again, mirrored, for away.
 */
export function drill(side: Side, seed = 1) {
  const table = createPractice(seed);
  const rival = opponentOf(side);
  const turn = side === 'home' ? 1 : -1;
  const turned = ({ x, y }) => ({ x: x * turn, y: y * turn });
  const events: MatchEvent[] = [];
  for (const slot of SLOTS) if (slot !== 'G') table.setPresence(rival, slot, 'lifted');

  /** Holds the controls for so many seconds, or until something is so. Gives the seconds that it took. */
  function hold(seconds: number, { moveX = 0, moveY = 0, ...rest }: Partial<Controls> = {}, until = () => false) {
    const own = { ...restingControls(), ...rest, moveX: moveX * turn, moveY: moveY * turn };
    const [home, away] = side === 'home' ? [own, restingControls()] : [restingControls(), own];
    let step = 0;
    for (; step < seconds * 500 && !until(); step++) events.push(...table.step(home, away));
    return step / 500;
  }

  return {
    table,
    events,
    hold,
    turned,
    stand: (slot: Slot, x: number, y: number, angle = 0) =>
      table.placeFigure(side, slot, turned({ x, y }), angle + (turn < 0 ? Math.PI : 0)),
    park(slot: Slot, x: number, y: number) {
      table.placeFigure(rival, slot, turned({ x, y }));
      table.setPresence(rival, slot, 'parked');
    },
    /** Places the puck, and gives the table a moment to pick the skater. */
    drop(x: number, y: number, vx = 0, vy = 0) {
      table.placePuck(turned({ x, y }), turned({ x: vx, y: vy }));
      hold(0.004);
    },
    puck: () => turned(table.view.puck),
    puckSpeed: () => Math.hypot(table.view.puckVelocity.x, table.view.puckVelocity.y),
    figure: (slot: Slot) => turned(table.view.figures[figureIndex(side, slot)]),
    holder: () => (table.view.holder?.side === side ? table.view.holder.slot : null),
    driven: () => table.view.driven[side],
    goal: () => events.find((event) => event.kind === 'goal'),
    /** What the puck has hit, in order and without repeats: a figure's slot, or a surface. */
    route: () =>
      events
        .filter((event) => event.kind === 'hit')
        .map((hit) => (hit.side === rival ? `their ${hit.slot}` : (hit.slot ?? hit.surface)))
        .filter((name, index, names) => name !== names[index - 1]),
  };
}

/** The seconds after which a goalie that is left to itself has lined up on a puck that lies still. */
export const GOALIE_GETS_SET = 2.6;

export const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
