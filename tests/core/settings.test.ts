import { expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../core/bindings.ts';
import { settingsSchema, storedSettingsSchema } from '../../core/settings.ts';

const DEFAULTS = settingsSchema.parse({});
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const CHOSEN = settingsSchema.parse({
  language: 'ru',
  volume: 0.3,
  muted: true,
  keys: { ...DEFAULT_KEYS, leftKeys: { ...DEFAULT_KEYS.leftKeys, shoot: 'Space', pass: 'KeyB' } },
  buttons: { ...DEFAULTS.buttons, secondPad: { ...DEFAULTS.buttons.secondPad, shoot: 0 } },
  devices: { home: 'mouse', away: 'firstPad' },
  quickMatch: { ...DEFAULTS.quickMatch, minutes: 2, away: { ...DEFAULTS.quickMatch.away, teamId: 4, level: 'hard' } },
});

const pathsOf = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([name, inner]) => [[...path, name], ...pathsOf(inner, [...path, name])])
    : [];
const at = (value, path) => path.reduce((inner, name) => inner[name], value);

function withField(path, value) {
  const settings = copyOf(CHOSEN);
  at(settings, path.slice(0, -1))[path.at(-1)] = value;
  return copyOf(settings);
}

test.each([
  ['does not fit', -1.5],
  ['is missing', undefined],
])('a stored setting that %s takes its default, at any depth, and the others stay', (_, spoilt) => {
  for (const path of pathsOf(CHOSEN))
    expect(storedSettingsSchema.parse(withField(path, spoilt)), path.join()).toEqual(
      withField(path, at(DEFAULTS, path)),
    );
});

test('a setting that only another version knows costs none of the others', () => {
  for (const path of [['slapShot'], ['keys', 'thirdKeys'], ['keys', 'leftKeys', 'slapShot'], ['devices', 'referee']])
    expect(storedSettingsSchema.parse(withField(path, 'KeyZ')), path.join()).toEqual(CHOSEN);
});

test.each([null, 7, 'loud', []])('settings stored as %j open as the defaults', (stored) => {
  expect(storedSettingsSchema.parse(stored)).toEqual(DEFAULTS);
});
