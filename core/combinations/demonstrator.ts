import { Eyes } from '../match/computer/eyes.ts';
import { type Controls, restingControls } from '../match/controls.ts';
import type { Side } from '../match/sides.ts';
import { STEP_SECONDS, STEPS_PER_TICK } from '../match/time.ts';
import type { MatchView } from '../match/view.ts';
import type { CombinationName } from './book.ts';
import { type Hand, Performer } from './performer.ts';

const LOOK_SECONDS = STEPS_PER_TICK * STEP_SECONDS;

/** Someone at the keyboard who plays one combination, once, and does nothing else. */
export class Demonstrator {
  readonly held: Controls = { ...restingControls(), way: 'standard' };
  private readonly performer: Performer;
  private readonly eyes: Eyes;
  private readonly beginsAt: number;
  private steps = 0;

  constructor(view: MatchView, name: CombinationName, side: Side, hand: Hand) {
    const looksLate = Math.round(hand.reaction / LOOK_SECONDS);
    this.performer = new Performer(name, side, hand);
    this.eyes = new Eyes(view, side, looksLate);
    this.beginsAt = (looksLate + 1) * STEPS_PER_TICK;
  }

  /** Call once before each step. */
  controls(): Controls {
    if (this.steps % STEPS_PER_TICK === 0) {
      const sight = this.eyes.look();
      if (this.steps >= this.beginsAt) this.performer.play(sight, this.steps * STEP_SECONDS, this.held);
    }
    this.steps++;
    return this.held;
  }
}
