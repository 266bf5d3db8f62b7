import type { appCalls } from '../../../core/api/app.ts';
import { revert, undoState } from '../../../db/changes.ts';
import { readSettings, saveSettings } from '../../../db/settings.ts';
import type { Handlers } from '../handler.ts';

export const appHandlers: Handlers<typeof appCalls> = {
  settings: ({ db }) => readSettings(db),
  saveSettings: ({ db }, settings) => saveSettings(db, settings),
  undoState: ({ db }) => undoState(db),
  undo: ({ db }) => revert(db, 'undo'),
  redo: ({ db }) => revert(db, 'redo'),
  toggleFullScreen: ({ window }) => window.setFullScreen(!window.isFullScreen()),
  logFault: (_host, text) => console.error(text),
};
