import { createInstance, type ParseKeys, type TFunction } from 'i18next';
import { en } from './en.ts';
import { ru } from './ru.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translate = TFunction;
export type TextKey = ParseKeys;

/** A sentence that is put into the reader's language only when shown. */
export interface Phrase {
  key: TextKey;
  values?: Record<string, string | number>;
  /** For a change: the name of the tournament that it was made in. */
  tournament?: string;
}

const i18n = createInstance();
void i18n.init({
  resources: { en: { translation: en }, ru: { translation: ru } },
  fallbackLng: 'en',
  initAsync: false,
  // React and each file format escape for themselves.
  interpolation: { escapeValue: false },
});

export function translator(language: Language): Translate {
  const translate = i18n.getFixedT(language) as (key: string, values?: object) => string;
  // Most texts have no values, and a screen asks for hundreds each time that it is drawn.
  const plain = new Map<string, string>();
  return ((key: string, values?: object) => {
    if (values) return translate(key, values);
    if (!plain.has(key)) plain.set(key, translate(key));
    return plain.get(key);
  }) as Translate;
}

export function say(t: Translate, { key, values = {}, tournament }: Phrase): string {
  const text = (t as (key: string, options: object) => string)(key, { ...values });
  return tournament === undefined ? text : t('desk.change.within', { change: text, tournament });
}

/** A sentence in every language, as it is stored: a text's key may change, or go. */
export type Wording = Record<Language, string>;

export function wordingOf(phrase: Phrase): Wording {
  return { en: say(translator('en'), phrase), ru: say(translator('ru'), phrase) };
}

/** The first of the system's languages that the game speaks. */
export function languageAmong(locales: readonly string[]): Language {
  const spoken = locales.map((locale) => LANGUAGES.find((language) => locale.toLowerCase().startsWith(language)));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
