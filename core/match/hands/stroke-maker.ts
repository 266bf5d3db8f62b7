import type { Controls } from '../controls.ts';
import type { Figure } from '../physics/figure.ts';
import type { Blade } from './blade.ts';
import type { Carry } from './handling.ts';
import type { Pass } from './passes.ts';

/** What turns Pass and Shoot into swings of the driven skater's blade. Standard and Assisted have one each. */
export interface StrokeMaker {
  readonly blade: Blade;
  /** The steps for which a held direction is taken as an aim: before it carries the puck along the slot, and across. */
  readonly aimsFor: { along: number; across: number };
  /** A stroke has been asked for and not yet made, so that directions aim it. */
  readonly isStroking: boolean;
  /** No other skater is to be picked just now. */
  readonly keepsSkater: boolean;
  /** The pass that is being made, whose receiver should get ready. */
  readonly intendedPass: Pass | null;
  reset(): void;
  /** Takes the buttons and the aim, at every step. */
  read(controls: Controls, figure: Figure, isLive: boolean): void;
  /** Another skater is driven from now on. */
  changeSkater(): void;
  /** Plans the figure's next touch, if it is time to. `slide` is the way that the player wants it to go. */
  think(figure: Figure, carry: Carry | null, slide: number): void;
  /** Drives the figure one step. False if the stick has no use for it. */
  drive(figure: Figure, isDriven: boolean): boolean;
  /** Told of every touch on the table. Says whether it was one that this stick had planned. */
  touched(figure: Figure, isSurprise: boolean): boolean;
}
