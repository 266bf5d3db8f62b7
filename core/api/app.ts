import { z } from 'zod';
import { type Settings, settingsSchema } from '../settings.ts';
import type { Phrase } from '../text/translate.ts';
import { takes } from './call.ts';

/** The changes that undo and redo would take next. */
export interface UndoState {
  undo: Phrase | null;
  redo: Phrase | null;
}

export const appCalls = {
  settings: takes(z.void()).gives<Settings>(),
  saveSettings: takes(settingsSchema).gives<void>(),
  undoState: takes(z.void()).gives<UndoState>(),
  undo: takes(z.void()).gives<Phrase>(),
  redo: takes(z.void()).gives<Phrase>(),
  toggleFullScreen: takes(z.void()).gives<void>(),
  logFault: takes(z.string().max(10_000)).gives<void>(),
};
