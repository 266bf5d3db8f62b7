import { z } from 'zod';
import { settingsSchema } from '../settings.ts';
import type { Phrase, Wording } from '../text/translate.ts';
import { takes } from './call.ts';

/** The changes that undo and redo would take next. */
export interface UndoState {
  undo: Wording | null;
  redo: Wording | null;
}

/** What became of a damaged or missing database, and the latest good backup. */
export const recoverySchema = z.object({
  /** The quarantine folder, under the key that format 6 stores. Null if the database was missing. */
  setAsideIn: z.string().nullable(),
  backup: z.object({ file: z.string(), madeAt: z.string() }).nullable(),
});
export type Recovery = z.infer<typeof recoverySchema>;

export function lossOf({ setAsideIn }: Recovery): Phrase {
  return setAsideIn === null
    ? { key: 'app.data.missing' }
    : { key: 'app.data.damaged', values: { folder: setAsideIn } };
}

export const appCalls = {
  recovery: takes(z.void()).gives<Recovery | null>(),
  answerRecovery: takes(z.object({ restore: z.boolean() })).gives<void>(),
  /** Asks where, and gives the file, or null if the user thought better of it. */
  backUp: takes(z.void()).gives<string | null>(),
  /** Asks for the file. False if the user thought better of it. */
  restore: takes(z.void()).gives<boolean>(),
  saveSettings: takes(settingsSchema).gives<void>(),
  undoState: takes(z.void()).gives<UndoState>(),
  undo: takes(z.void()).gives<Wording>(),
  redo: takes(z.void()).gives<Wording>(),
  toggleFullScreen: takes(z.void()).gives<void>(),
  /** Whether the calling window needs the display to stay on. */
  keepAwake: takes(z.boolean()).gives<void>(),
  logFault: takes(z.string().max(10_000)).gives<void>(),
};
