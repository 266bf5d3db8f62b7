import { clamp } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';

/** A swing is wild when the puck has been over this many units away for so long that anyone could have seen it. */
export const WILD_DISTANCE = 125;
export const WILD_AFTER = stepsIn(0.8);
/** What a near miss and a wild swing cost, and what being as dizzy as can be adds. */
const WHIFF = stepsIn(0.35);
const WILD_WHIFF = stepsIn(0.6);
const DIZZY_WHIFF = stepsIn(1.8);
/** So many recent wild swings are forgiven, and so many make a side as dizzy as can be. */
const FORGIVEN = 0.8;
const DIZZIEST = FORGIVEN + 1.5;
/** The time in which one wild swing is lived down. */
const LIVED_DOWN = stepsIn(90);
/** In radians of its cycle a second. */
const SWAY_RATE = 5;

/**
 * A near miss costs a moment. Swinging wildly again and again makes a side dizzy: it reels for longer, and its shot's
 * line and its untended goalie sway for all to see. Else pressing in a rhythm would beat watching.
 */
export class Balance {
  private wildSwings = 0;
  private countedAt = 0;

  /** Takes a whiff, and gives the steps that it lasts. */
  lose(now: number, isWild: boolean): number {
    if (!isWild) return WHIFF;
    this.wildSwings = Math.min(this.recent(now) + 1, DIZZIEST + 1);
    this.countedAt = now;
    return WILD_WHIFF + Math.round(DIZZY_WHIFF * this.dizziness(now));
  }

  /** From -1 to 1 for a side that is as dizzy as can be. */
  sway(now: number): number {
    return this.dizziness(now) * Math.sin(SWAY_RATE * now * STEP_SECONDS);
  }

  private dizziness(now: number): number {
    return clamp((this.recent(now) - FORGIVEN) / (DIZZIEST - FORGIVEN), 0, 1);
  }

  private recent(now: number): number {
    return Math.max(0, this.wildSwings - (now - this.countedAt) / LIVED_DOWN);
  }
}
