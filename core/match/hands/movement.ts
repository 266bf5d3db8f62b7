import { clamp } from '../plane.ts';
import { STEP_SECONDS } from '../time.ts';

/** A mouse or a finger moves once a frame. The rod makes up each move over this many seconds. */
const LAG = 0.02;
/** Less than this many units or radians is as good as there. */
const NOTHING = 1e-3;

/**
 * What a hand has moved and its rod has yet to, along the slot or round its axis. It is made up at an even pace: else a
 * stroke's speed would hang on where in the frame the blade met the puck.
 */
export class Movement {
  private owed = 0;
  private evenPace = 0;

  add(move: number, least: number, most: number): void {
    this.owed = clamp(this.owed + move, least, most);
    if (move !== 0) this.evenPace = Math.abs(this.owed) / LAG;
  }

  /** Slower only where the rod has to brake. A figure's own braking begins sooner, which would make the pace ripple. */
  pace(acceleration: number): number {
    const left = Math.abs(this.owed);
    return Math.sign(this.owed) * Math.min(this.evenPace, Math.sqrt(1.2 * acceleration * left), left / STEP_SECONDS);
  }

  made(move: number): void {
    const left = this.owed - move;
    this.owed = left * this.owed > 0 && Math.abs(left) > NOTHING ? left : 0;
  }

  cancel(): void {
    this.owed = 0;
  }
}
