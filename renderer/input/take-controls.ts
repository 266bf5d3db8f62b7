import { type Device, KEY_SETS, PADS, PAUSE_BUTTON, PAUSE_KEY } from '../../core/bindings.ts';
import { type Controls, restingControls } from '../../core/match/controls.ts';
import { type BySide, bySide, type Side } from '../../core/match/sides.ts';
import { createStepClock, type StepClock } from '../../core/match/step-clock.ts';
import type { Frame } from '../../core/match/view.ts';
import type { Settings } from '../../core/settings.ts';
import { isKeySet, isPad, peopleIn, type Seating } from './devices.ts';
import { gamepadInput, pluggedPads, watchButtons } from './gamepads.ts';
import type { Input, TableOnScreen } from './input.ts';
import { keyboardInput } from './keyboard.ts';
import { mouseInput } from './mouse.ts';
import { touchInputs } from './touch.ts';

export type PauseCause = 'asked' | 'focusLost' | 'padUnplugged';

interface Table {
  seating: Seating;
  settings: Settings;
  frame: Frame;
  onScreen: TableOnScreen;
  /** Any key, button or finger went down. */
  onPress(): void;
  onPause(cause: PauseCause): void;
}

/**
 * Gives the ice the controls until `signal` aborts, which lets go of every key. Call the result once a frame: it takes
 * each step that is due, with what the devices were doing then.
 */
export function takeControls(
  table: Table,
  signal: AbortSignal,
): (nowMs: number, step: (controls: BySide<Controls>) => void) => void {
  const { seating, settings, frame, onScreen, onPress, onPause } = table;
  const people = peopleIn(seating);
  const devicesOf = (side: Side): Device[] => {
    if (!people.includes(side)) return [];
    return people.length === 2 ? [settings.devices[side]] : [...KEY_SETS, ...PADS, 'touch', 'mouse'];
  };
  const touching = people.filter((side) => devicesOf(side).includes('touch'));
  const touch = touchInputs(touching, frame, onScreen, signal);
  const freshButtons = watchButtons();
  const clock = createStepClock(performance.now());
  let pads = pluggedPads();
  /** Null when the devices have to be read afresh. */
  let held: BySide<Controls> | null = null;
  const schedule: StepClock['schedule'] = (atMs, apply) =>
    clock.schedule(atMs, () => {
      apply();
      held = null;
    });

  const inputOf = (device: Device, side: Side): Input => {
    if (isKeySet(device)) return keyboardInput(settings.keys[device], onScreen, schedule, signal);
    if (isPad(device)) return gamepadInput(() => pads.get(device), settings.buttons[device], onScreen);
    if (device === 'touch') return touch[side];
    return mouseInput(people.length === 2 || settings.soloDevice === 'mouse', onScreen, signal);
  };
  const inputs = bySide((side) => devicesOf(side).map((device) => inputOf(device, side)));

  const onKey = (event: KeyboardEvent): void => {
    // Or the same press would close the pause menu that it opens.
    if (event.code === PAUSE_KEY) event.preventDefault();
    if (event.repeat) return;
    onPress();
    if (event.code === PAUSE_KEY) onPause('asked');
  };
  window.addEventListener('keydown', onKey, { signal });
  window.addEventListener('pointerdown', onPress, { signal });
  if (people.length > 0) {
    holdControls(signal);
    window.addEventListener('blur', () => onPause('focusLost'), { signal });
    window.addEventListener('gamepaddisconnected', () => onPause('padUnplugged'), { signal });
  }

  const read = (side: Side): Controls => {
    const controls = restingControls();
    for (const input of inputs[side]) input(controls);
    return controls;
  };
  return (nowMs, step) => {
    pads = pluggedPads();
    for (const { button } of freshButtons(pads)) {
      onPress();
      if (button === PAUSE_BUTTON) onPause('asked');
    }
    held = null;
    clock.advance(nowMs, () => {
      held ??= bySide(read);
      step(held);
      spendTurns(held.home);
      spendTurns(held.away);
    });
  };
}

/** The menus' gamepad navigation and the undo shortcuts stand back until `signal` aborts. */
export function holdControls(signal: AbortSignal): void {
  document.documentElement.dataset.playing = '';
  signal.addEventListener('abort', () => delete document.documentElement.dataset.playing);
}

/** A wheel's or a finger's turn is given for one step only. */
function spendTurns(controls: Controls): void {
  controls.turn = 0;
  for (const grip of controls.grips) grip.turn = 0;
}
