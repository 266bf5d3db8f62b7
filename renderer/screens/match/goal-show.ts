import { decodeClip } from '../../../core/match/clip.ts';
import { STEP_SECONDS } from '../../../core/match/time.ts';
import type { Frame } from '../../../core/match/view.ts';
import type { Marks } from '../../rink/marks.ts';
import { replayMarks } from '../../rink/replay-marks.ts';

export const REPLAY_PACE = 0.45;
/** How much of the clip is shown again, in seconds of play: the last pass and the shot. */
const REPLAYED_SECONDS = 2;
const CELEBRATION_SECONDS = 2.6;
/** The table runs on this long after the goal, in seconds, so that the puck settles in the net. */
const SETTLING_SECONDS = 0.7;
/** A press this soon after the goal, in seconds, was meant for the puck. */
const STILL_PLAYING_SECONDS = 0.9;
/** Presses closer together than this, in seconds, are one flurry. */
export const FLURRY_GAP_SECONDS = 0.45;

/** What follows a goal: the celebration, then the replay. */
export interface GoalShow {
  step(): void;
  stage(): 'settling' | 'celebration' | 'replay' | 'over';
  /** The replay's present frame. */
  frame(): Frame;
  marks(): Marks;
  /** Skips the rest, unless the press belongs to the flurry that scored, however long that goes on. */
  press(): void;
}

export function createGoalShow(clipBytes: Uint8Array, withReplay: boolean, closesIn = true): GoalShow {
  const clip = decodeClip(clipBytes);
  const replayed = withReplay ? Math.min(REPLAYED_SECONDS, clip.seconds) : 0;
  let endsAt = CELEBRATION_SECONDS + replayed / REPLAY_PACE;
  let deafUntil = STILL_PLAYING_SECONDS;
  let seconds = 0;
  const marksAt = replayMarks(clip, clip.seconds - replayed, closesIn);
  const position = (): number => clip.seconds - replayed + (seconds - CELEBRATION_SECONDS) * REPLAY_PACE;
  return {
    step() {
      seconds += STEP_SECONDS;
    },
    stage() {
      if (seconds >= endsAt) return 'over';
      if (seconds >= CELEBRATION_SECONDS) return 'replay';
      return seconds < SETTLING_SECONDS ? 'settling' : 'celebration';
    },
    frame: () => clip.frameAt(position()),
    marks: () => marksAt(position()),
    press() {
      if (seconds >= deafUntil) endsAt = seconds;
      else deafUntil = Math.max(deafUntil, seconds + FLURRY_GAP_SECONDS);
    },
  };
}
