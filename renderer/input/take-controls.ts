import { type Device, KEY_SETS, PADS, PAUSE_BUTTON, PAUSE_KEY } from '../../core/bindings.ts';
import { type Controls, restingControls } from '../../core/match/controls.ts';
import { type BySeat, bySeat, type SeatName } from '../../core/match/seats.ts';
import { createStepClock, type StepClock } from '../../core/match/step-clock.ts';
import type { MatchView } from '../../core/match/view.ts';
import type { Settings } from '../../core/settings.ts';
import { isKeySet, isPad, type Seat, type Seating, seatsOf } from './devices.ts';
import { padButtons, padSticks, pluggedPads, watchButtons } from './gamepads.ts';
import type { Input, TableOnScreen } from './input.ts';
import { keyboardInput } from './keyboard.ts';
import { creaseInput, mouseInput } from './mouse.ts';
import type { PadState } from './pad-states.ts';
import { rodButtons, rodMouse, rodSticks } from './rods.ts';
import { touchInputs } from './touch.ts';

export type PauseCause = 'asked' | 'focusLost' | 'padUnplugged';

interface ControlledMatch {
  seating: Seating;
  settings: Settings;
  view: MatchView;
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
  match: ControlledMatch,
  signal: AbortSignal,
): (nowMs: number, step: (controls: BySeat<Controls>) => void) => void {
  const { seating, settings, view, onScreen, onPress, onPause } = match;
  const seats = seatsOf(settings, seating);
  const devicesOf = ({ isAlone, device }: Seat): Device[] =>
    isAlone ? [...KEY_SETS, ...PADS, 'touch', 'mouse'] : [device];
  const touching = seats.filter((seat) => devicesOf(seat).includes('touch'));
  const touch = touchInputs(touching, view, onScreen, signal);
  const freshButtons = watchButtons();
  const clock = createStepClock(performance.now());
  let pads = pluggedPads();
  /** Null when the devices have to be read afresh. */
  let held: BySeat<Controls> | null = null;
  const schedule: StepClock['schedule'] = (atMs, apply) =>
    clock.schedule(atMs, () => {
      apply();
      held = null;
    });

  const inputsOf = (device: Device, seat: Seat): Input[] => {
    const handles = seat.way === 'rods' ? { seat: seat.name, view } : null;
    if (isKeySet(device)) return [keyboardInput(settings.keys[device], onScreen, schedule, signal)];
    if (device === 'touch') return [touch(seat)];
    if (isPad(device)) {
      const padNow = (): PadState | undefined => pads.get(device);
      const sticks = handles ? rodSticks(padNow, handles, onScreen) : padSticks(padNow, onScreen);
      return [padButtons(padNow, settings.buttons[device], onScreen), sticks];
    }
    const isChosen = seat.device === 'mouse';
    if (handles) return [rodMouse(isChosen, handles, onScreen, signal)];
    return [mouseInput(isChosen, onScreen, signal), creaseInput(seat.side, view)];
  };
  const seated = seats.map((seat) => {
    const inputs = devicesOf(seat).flatMap((device) => inputsOf(device, seat));
    return { seat, inputs: seat.way === 'rods' ? [...inputs, rodButtons({ seat: seat.name, view })] : inputs };
  });

  const onKey = (event: KeyboardEvent): void => {
    // Or the same press would close the pause menu that it opens.
    if (event.code === PAUSE_KEY) event.preventDefault();
    if (event.repeat) return;
    onPress();
    if (event.code === PAUSE_KEY) onPause('asked');
  };
  window.addEventListener('keydown', onKey, { signal });
  window.addEventListener('pointerdown', onPress, { signal });
  if (seats.length > 0) {
    holdControls(signal);
    // The Escape that frees a captured mouse never reaches the page.
    document.addEventListener('pointerlockchange', () => document.pointerLockElement || onPause('asked'), { signal });
    window.addEventListener('blur', () => onPause('focusLost'), { signal });
    window.addEventListener('gamepaddisconnected', () => onPause('padUnplugged'), { signal });
  }

  const read = (name: SeatName): Controls => {
    const controls = restingControls();
    for (const { seat, inputs } of seated) {
      if (seat.name !== name) continue;
      controls.way = seat.way;
      for (const input of inputs) input(controls);
    }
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
      held ??= bySeat(read);
      step(held);
      for (const { name } of seats) spendTurns(held[name]);
    });
  };
}

/** The menus' gamepad navigation and the undo shortcuts stand back until `signal` aborts. */
export function holdControls(signal: AbortSignal): void {
  document.documentElement.dataset.playing = '';
  signal.addEventListener('abort', () => delete document.documentElement.dataset.playing);
}

/** What a wheel, a mouse or a finger has moved is given for one step only. */
function spendTurns(controls: Controls): void {
  controls.turn = 0;
  for (const grip of controls.grips) grip.turn = 0;
  for (const rod of [controls.rods.first, controls.rods.second]) rod.push = rod.turn = 0;
}
