import { clamp } from '../plane.ts';
import { stepsIn } from '../time.ts';

/** Anyone may press this many times in vain and stay calm. */
const FORGIVEN = 2;
const MOST_RUSH = 3;
/** The time in which one vain press is forgotten. */
const COOLING = stepsIn(1.2);

/** Counts presses that had no puck to play. Without it, tapping a key blindly would beat watching the game. */
export class Haste {
  private presses = 0;
  private countedAt = -Infinity;

  /** Takes a press, and gives how rushed its stroke is: from 0, calm, to 3. */
  press(now: number, isVain: boolean): number {
    const cooled = Math.max(0, this.presses - (now - this.countedAt) / COOLING);
    this.presses = Math.min(cooled + (isVain ? 1 : 0), FORGIVEN + MOST_RUSH);
    this.countedAt = now;
    return clamp(this.presses - FORGIVEN, 0, MOST_RUSH);
  }
}
