import type { Play } from './record.ts';
import type { Side, Slot } from './sides.ts';
import type { StrokeEvent } from './stroke.ts';

export type Surface = 'blade' | 'body' | 'boards' | 'post' | 'net';

/** What the referee tells the players. */
export type Call =
  | 'goalTooEarly'
  | 'goalFromFaceOff'
  | 'holdWarning'
  | 'heldTooLong'
  | 'passiveWarning'
  | 'passivePlay'
  | 'unreachable'
  | 'lastThirtySeconds'
  | 'overtime'
  | 'buzzer';

/** What one step tells the sound, the picture and the scoreboard. */
export type MatchEvent =
  | Play
  | StrokeEvent
  /** `speed` is the closing speed, in units a second. */
  | { kind: 'hit'; surface: Surface; x: number; y: number; speed: number; side: Side | null; slot: Slot | null }
  | { kind: 'call'; call: Call }
  /** The figures line up for a face-off: the moment for substitutions and for saving a match's progress. */
  | { kind: 'lineUp' }
  | { kind: 'puckDropped' }
  | { kind: 'end' };
