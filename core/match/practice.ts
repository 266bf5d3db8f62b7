import { Game } from './game.ts';
import type { Point } from './geometry.ts';
import { EMPTY_RECORD, type Match, matchOf } from './match.ts';
import type { Spell } from './referee/spell.ts';
import type { Side, Slot } from './sides.ts';

/** A `playing` figure moves as in a match, a `parked` one stands still in the way, and a `lifted` one is off the table. */
export type Presence = 'playing' | 'parked' | 'lifted';

/** The real table with no buzzer and no calls. After a goal it waits, in phase `whistle`, for the puck to be placed. */
export interface Practice extends Match {
  /** Starts play afresh from here. Place the figures first. */
  placePuck(at: Point, velocity?: Point): void;
  /** Stands a figure at the place in its slot nearest a point. */
  placeFigure(side: Side, slot: Slot, near: Point, angle?: number): void;
  setPresence(side: Side, slot: Slot, presence: Presence): void;
  /** Each figure's spell on the puck since it was placed. */
  spells(): readonly Spell[];
}

export function createPractice(seed: number): Practice {
  const game = new Game(seed, null, EMPTY_RECORD);
  const { rink, referee } = game;
  const practice: Practice = {
    ...matchOf(game),
    spells: () => referee.spells,
    placePuck(at, velocity): void {
      rink.table.placePuck(at, velocity);
      game.restart();
      referee.startPlay();
      game.show();
    },
    placeFigure(side, slot, near, angle): void {
      const figure = rink.figure(side, slot);
      figure.place(figure.track.nearest(near), angle ?? figure.angle);
      game.restart();
      game.show();
    },
    setPresence(side, slot, presence): void {
      const figure = rink.figure(side, slot);
      figure.lift(presence === 'lifted');
      figure.parked = presence === 'parked';
      game.show();
    },
  };
  practice.placePuck({ x: 0, y: 0 });
  return practice;
}
