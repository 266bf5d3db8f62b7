import { z } from 'zod';
import { matchRecordSchema } from '../match/record.ts';
import { matchSheetSchema } from '../teams/sheet.ts';
import { takes } from './call.ts';

const playedSchema = z.object({ sheet: matchSheetSchema, record: matchRecordSchema });
export type Played = z.infer<typeof playedSchema>;

/** A match as it stood at its last face-off. */
export interface InterruptedMatch extends Played {
  /** False once its fixture has been played, changed or deleted. */
  resumable: boolean;
}

export const playCalls = {
  /** Gives the saved match's id. */
  recordMatch: takes(playedSchema).gives<number>(),
  keepMatchProgress: takes(playedSchema).gives<void>(),
  interruptedMatch: takes(z.void()).gives<InterruptedMatch | null>(),
  discardInterruptedMatch: takes(z.void()).gives<void>(),
};
