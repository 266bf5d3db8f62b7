import type { Language } from '../../core/text/translate.ts';
import { readSettings } from '../../db/settings.ts';
import type { Store } from '../services/store.ts';
import { systemLanguage } from './system-language.ts';

/** The chosen language, or the system's, which also serves while the database cannot be opened. */
export function windowLanguage(store: Store): Language {
  const chosen = store.isOpen() ? readSettings(store.db()).language : 'system';
  return chosen === 'system' ? systemLanguage() : chosen;
}
