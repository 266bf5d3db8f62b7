import { z } from 'zod';
import { COMBINATIONS } from '../combinations/book.ts';
import { SIDES, SLOTS } from './sides.ts';

export const MAX_CLIP_BYTES = 10_000;
const MAX_PLAYS = 20_000;

const side = z.enum(SIDES);
const slot = z.enum(SLOTS);
/** Game time since the opening face-off. */
const seconds = z.number().nonnegative();

const shot = {
  seconds,
  /** The attackers. */
  side,
  /** Null credits the team alone. */
  slot: slot.nullable(),
  /** Where the puck was struck, in table coordinates. */
  x: z.number(),
  y: z.number(),
  /** The puck's speed off that touch, in units a second. */
  speed: z.number().nonnegative(),
};

/** What the score sheet keeps of a match. Every statistic derives from these, in their order. */
const playSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('faceOffWon'), seconds, side }),
  /** A save that was stored before shots told of one-timers has no `oneTimer`. */
  z.object({ kind: z.literal('save'), ...shot, oneTimer: z.boolean().optional() }),
  z.object({
    kind: z.literal('goal'),
    ...shot,
    /** The last passer first. */
    assists: z.array(slot).max(2),
    /** A defending skater's stroke sent it in. */
    ownGoal: z.boolean(),
    /** Shot first time off the pass. */
    oneTimer: z.boolean(),
    combination: z.enum(COMBINATIONS).optional(),
    /** The seconds before the goal: see `clip.ts`. */
    clip: z.instanceof(Uint8Array).refine((bytes) => bytes.length <= MAX_CLIP_BYTES),
  }),
  /** `side` and `slot` name the skater who blocked. */
  z.object({ kind: z.literal('block'), seconds, side, slot }),
  z.object({ kind: z.literal('deadPuck'), seconds, reason: z.enum(['unreachable', 'held', 'passive']) }),
  z.object({ kind: z.literal('substitution'), seconds, side, slot, playerId: z.int() }),
]);
export type Play = z.infer<typeof playSchema>;
export type GoalPlay = Extract<Play, { kind: 'goal' }>;
export type DeadPuckReason = Extract<Play, { kind: 'deadPuck' }>['reason'];

/** A match so far, or all of it. The score is the count of its goals. */
export const matchRecordSchema = z.object({
  seconds,
  overtime: z.boolean(),
  plays: z.array(playSchema).max(MAX_PLAYS),
});
export type MatchRecord = z.infer<typeof matchRecordSchema>;

export function scoreOf(record: MatchRecord): { home: number; away: number } {
  const score = { home: 0, away: 0 };
  for (const play of record.plays) if (play.kind === 'goal') score[play.side] += 1;
  return score;
}
