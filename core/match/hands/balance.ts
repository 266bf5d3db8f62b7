import { clamp } from '../plane.ts';
import { stepsIn } from '../time.ts';

/** What a whiff costs, and what each recent one adds, beyond the first, up to the longest. */
const SHORTEST_WHIFF = stepsIn(0.35);
const EACH_MORE = stepsIn(0.35);
const LONGEST_WHIFF = stepsIn(1.6);
const MOST_REMEMBERED = 6;
/** The time in which one whiff is lived down. */
const LIVED_DOWN = stepsIn(5);

/** Swinging again and again at nothing spins a skater for longer each time. Else mashing would beat watching. */
export class Balance {
  private whiffs = 0;
  private countedAt = 0;

  /** Takes a whiff, and gives the steps that it lasts. */
  lose(now: number): number {
    const recent = Math.max(0, this.whiffs - (now - this.countedAt) / LIVED_DOWN);
    this.whiffs = Math.min(recent + 1, MOST_REMEMBERED);
    this.countedAt = now;
    return clamp(SHORTEST_WHIFF + Math.round(EACH_MORE * (recent - 1)), SHORTEST_WHIFF, LONGEST_WHIFF);
  }
}
