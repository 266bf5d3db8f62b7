import { z } from 'zod';
import { matchRecordSchema } from '../match/record.ts';
import { matchSheetSchema } from '../teams/sheet.ts';
import { takes } from './call.ts';

const playedMatchSchema = z.object({ sheet: matchSheetSchema, record: matchRecordSchema });
export type PlayedMatch = z.infer<typeof playedMatchSchema>;

/** A match as it stood at its last face-off. */
export interface InterruptedMatch extends PlayedMatch {
  /** False once its fixture has been played, changed or deleted. */
  resumable: boolean;
}

export const playCalls = {
  /** Gives the saved match's id. */
  recordMatch: takes(playedMatchSchema).gives<number>(),
  keepMatchProgress: takes(playedMatchSchema).gives<void>(),
  interruptedMatch: takes(z.void()).gives<InterruptedMatch | null>(),
  discardInterruptedMatch: takes(z.void()).gives<void>(),
};
