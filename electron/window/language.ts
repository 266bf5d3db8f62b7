import { app } from 'electron';
import { type Language, languageAmong } from '../../core/text/translate.ts';
import { readSettings } from '../../db/settings.ts';
import type { Store } from '../services/store.ts';

/** The chosen language, or the system's, which also serves while the database cannot be opened. */
export function windowLanguage(store: Store): Language {
  const chosen = store.isOpen() ? readSettings(store.db()).language : 'system';
  return chosen === 'system' ? languageAmong([app.getLocale()]) : chosen;
}
