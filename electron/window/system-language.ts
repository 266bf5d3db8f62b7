import { app } from 'electron';
import { type Language, languageAmong } from '../../core/text/translate.ts';

/** For the pages too, so that they never speak another language than the menu. `--lang` shows in the locale alone. */
export function systemLanguage(): Language {
  return languageAmong([app.getLocale(), ...app.getPreferredSystemLanguages()]);
}
