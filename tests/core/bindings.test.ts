import { expect, test } from 'vitest';
import {
  ACTIONS,
  buttonClash,
  DEFAULT_BUTTONS,
  DEFAULT_KEYS,
  KEY_SETS,
  keyClash,
  PAUSE_BUTTON,
  withDevice,
} from '../../core/bindings.ts';
import { settingsSchema } from '../../core/settings.ts';

test('the default keys of two people neither clash nor use Shift or the number pad', () => {
  for (const set of KEY_SETS)
    for (const action of ACTIONS) {
      expect(keyClash(DEFAULT_KEYS, set, action, DEFAULT_KEYS[set][action])).toBeNull();
      expect(DEFAULT_KEYS[set][action]).not.toMatch(/Shift|Numpad/);
    }
});

test.each([
  ['KeyF', { kind: 'taken', device: 'leftKeys', action: 'pass' }],
  ['ArrowUp', { kind: 'taken', device: 'rightKeys', action: 'up' }],
  ['Escape', { kind: 'reserved' }],
  ['F11', { kind: 'reserved' }],
  ['MetaLeft', { kind: 'reserved' }],
  ['', { kind: 'reserved' }],
  ['Space', null],
])('asking to shoot with "%s" gives %o', (code, clash) => {
  expect(keyClash(DEFAULT_KEYS, 'leftKeys', 'shoot', code)).toEqual(clash);
});

test('a pad cannot pass and shoot with one button, nor shoot with Start', () => {
  const { pass } = DEFAULT_BUTTONS.firstPad;
  expect(buttonClash(DEFAULT_BUTTONS, 'firstPad', 'shoot', pass)).toMatchObject({ kind: 'taken', action: 'pass' });
  expect(buttonClash(DEFAULT_BUTTONS, 'firstPad', 'shoot', PAUSE_BUTTON)).toEqual({ kind: 'reserved' });
  expect(buttonClash(DEFAULT_BUTTONS, 'firstPad', 'shoot', 0)).toBeNull();
});

test('taking the opponent’s device hands them one’s own, but both can share a touch screen', () => {
  expect(withDevice({ home: 'leftKeys', away: 'mouse' }, 'home', 'mouse')).toEqual({ home: 'mouse', away: 'leftKeys' });
  expect(withDevice({ home: 'leftKeys', away: 'touch' }, 'home', 'touch')).toEqual({ home: 'touch', away: 'touch' });
});

test('settings stored without keys open with the default ones', () => {
  expect(settingsSchema.parse({ volume: 0.3 })).toMatchObject({ volume: 0.3, keys: DEFAULT_KEYS });
});
