import { expect, test } from 'vitest';
import { en } from '../../../core/text/en.ts';
import { ru } from '../../../core/text/ru.ts';
import { languageAmong, translator } from '../../../core/text/translate.ts';

const PLURAL = /_(ordinal_)?(zero|one|two|few|many|other)$/;

function flat(texts, path = '') {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[path + key, text]] : flat(text, `${path}${key}.`),
  );
}

/** For each text, the values that it or any of its plural forms fills in. */
function blanks(texts) {
  const forms = Object.groupBy(flat(texts), ([key]) => key.replace(PLURAL, ''));
  return Object.fromEntries(
    Object.entries(forms).map(([key, entries]) => {
      const names = entries.flatMap(([, text]) => [...text.matchAll(/{{(\w+)/g)].map((match) => match[1]));
      return [key, [...new Set(names)].filter((name) => name !== 'count').sort()];
    }),
  );
}

test('Russian has every text that English has, with the same blanks', () => {
  expect(blanks(ru)).toEqual(blanks(en));
});

test.each([
  ['en', en],
  ['ru', ru],
])('every counted text in %s has each plural form of the language', (language, texts) => {
  const keys = flat(texts).map(([key]) => key);
  const needed = keys
    .filter((key) => PLURAL.test(key) && !key.includes('_ordinal_'))
    .flatMap((key) =>
      new Intl.PluralRules(language).resolvedOptions().pluralCategories.map((form) => key.replace(PLURAL, `_${form}`)),
    );
  expect(needed.length).toBeGreaterThan(0);
  expect([...new Set(needed)].filter((key) => !keys.includes(key))).toEqual([]);
});

test('minutes are counted as Russians count them', () => {
  const t = translator('ru');
  expect([1, 2, 5, 11, 21].map((count) => t('app.minutes', { count }))).toEqual([
    '1 минута',
    '2 минуты',
    '5 минут',
    '11 минут',
    '21 минута',
  ]);
});

test("the game speaks the system's language where it can, and English elsewhere", () => {
  expect([['ru-RU'], ['fr-FR', 'ru'], ['en-GB', 'ru'], ['sv']].map(languageAmong)).toEqual(['ru', 'ru', 'en', 'en']);
});

test.each(['{{change}}', '$t(app.back)', '$& $1 $$', '<b>x</b>'])('the name %s stays text in a message', (name) => {
  expect(translator('en')('app.undone', { change: name })).toBe(`Undone: ${name}`);
});
