import { z } from 'zod';
import type { SeatName } from './match/seats.ts';

/** What a gamepad has buttons for. Its sticks slide and point the blade. */
export const BUTTON_ACTIONS = [
  'pass',
  'shoot',
  'spinLeft',
  'spinRight',
  'goalieUp',
  'goalieDown',
  'switchSkater',
] as const;
export type ButtonAction = (typeof BUTTON_ACTIONS)[number];

/** Directions are as seen on the screen. */
export const ACTIONS = ['up', 'down', 'left', 'right', ...BUTTON_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];

export const KEY_SETS = ['leftKeys', 'rightKeys'] as const;
export type KeySet = (typeof KEY_SETS)[number];
export const PADS = ['firstPad', 'secondPad', 'thirdPad', 'fourthPad'] as const;
export type Pad = (typeof PADS)[number];
export const DEVICES = [...KEY_SETS, ...PADS, 'mouse', 'touch'] as const;
export type Device = (typeof DEVICES)[number];

export const PAUSE_KEY = 'Escape';
/** Start, in the standard gamepad layout. */
export const PAUSE_BUTTON = 9;
/** The system and the menus act on these, and Caps Lock never reports its release on a Mac. */
const RESERVED_KEYS = /^(Escape|CapsLock|PrintScreen|ContextMenu|F\d+|(Meta|Control|Alt)(Left|Right)|)$/;

/** Each key is a `KeyboardEvent.code`: a place on the keyboard, whatever its layout. */
export const keysSchema = z.record(z.enum(KEY_SETS), z.record(z.enum(ACTIONS), z.string().min(1).max(40)));
export type Keys = z.infer<typeof keysSchema>;

/** No Shift and no number pad: both sets fit a laptop, with a hand's width between the two people. */
export const DEFAULT_KEYS: Keys = {
  leftKeys: {
    up: 'KeyW',
    left: 'KeyA',
    down: 'KeyS',
    right: 'KeyD',
    pass: 'KeyF',
    shoot: 'KeyG',
    spinLeft: 'KeyQ',
    spinRight: 'KeyE',
    switchSkater: 'KeyC',
    goalieUp: 'KeyR',
    goalieDown: 'KeyV',
  },
  rightKeys: {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    pass: 'KeyK',
    shoot: 'KeyL',
    spinLeft: 'KeyI',
    spinRight: 'KeyO',
    switchSkater: 'KeyJ',
    goalieUp: 'KeyU',
    goalieDown: 'KeyM',
  },
};

const PAD_BUTTONS = { pass: 6, shoot: 7, spinLeft: 2, spinRight: 1, switchSkater: 4, goalieUp: 12, goalieDown: 13 };
export const buttonsSchema = z.record(
  z.enum(PADS),
  z.record(z.enum(BUTTON_ACTIONS), z.int().min(0).max(255)).default(PAD_BUTTONS),
);
export type Buttons = z.infer<typeof buttonsSchema>;
export const DEFAULT_BUTTONS = buttonsSchema.parse({});

export type Clash = { kind: 'reserved' } | { kind: 'taken'; device: Device; action: Action };

/** Why a key cannot be given to an action, or null if it can. The two people share one keyboard. */
export function keyClash(keys: Keys, set: KeySet, action: Action, code: string): Clash | null {
  if (RESERVED_KEYS.test(code)) return { kind: 'reserved' };
  const owner = ownerOfKey(keys, code);
  return owner && (owner.device !== set || owner.action !== action) ? { kind: 'taken', ...owner } : null;
}

export function buttonClash(buttons: Buttons, pad: Pad, action: ButtonAction, button: number): Clash | null {
  if (button === PAUSE_BUTTON) return { kind: 'reserved' };
  const owner = BUTTON_ACTIONS.find((other) => other !== action && buttons[pad][other] === button);
  return owner ? { kind: 'taken', device: pad, action: owner } : null;
}

function ownerOfKey(keys: Keys, code: string): { device: KeySet; action: Action } | undefined {
  return KEY_SETS.flatMap((device) => ACTIONS.map((action) => ({ device, action }))).find(
    ({ device, action }) => keys[device][action] === code,
  );
}

/** Who holds what, among the seats that are taken. */
export type Holdings = Partial<Record<SeatName, Device>>;

/** Only a touch screen has room for several. */
function isTaken(device: Device, by: Device | undefined): boolean {
  return device === by && device !== 'touch';
}

/** Each seat in turn gets the device that it last had, or else the first that is free. */
export function dealDevices(last: Holdings, seats: readonly SeatName[]): Holdings {
  const dealt: Holdings = {};
  const isFree = (device: Device | undefined): boolean =>
    device !== undefined && !Object.values(dealt).some((held) => isTaken(device, held));
  for (const seat of seats) dealt[seat] = [last[seat], ...DEVICES].find(isFree);
  return dealt;
}

/** Taking another person's device hands them one's own. */
export function withDevice(devices: Holdings, seat: SeatName, device: Device): Holdings {
  const traded = Object.entries(devices).map(([other, held]) => [other, isTaken(device, held) ? devices[seat] : held]);
  return { ...Object.fromEntries(traded), [seat]: device };
}
