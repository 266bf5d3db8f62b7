import { useSyncExternalStore } from 'react';
import { type Action, PADS, type Pad } from '../../core/bindings.ts';
import { length } from '../../core/match/plane.ts';
import { applyActions, type Directions, type Input, steer } from './input.ts';
import { DEAD_ZONE, type PadState, padStates } from './pad-states.ts';

/** Nearer the centre, a stick that springs back would throw the blade about. */
const POINTING_TILT = 0.6;

/** The browser's index of each pad. Unplugging one must not hand the other to a different person. */
const seats = new Map<Pad, number>();

export function pluggedPads(): Map<Pad, PadState> {
  const gamepads = padStates();
  for (const [pad, seat] of seats) if (!gamepads.some(({ index }) => index === seat)) seats.delete(pad);
  const plugged = new Map<Pad, PadState>();
  for (const gamepad of gamepads) {
    const pad = PADS.find((pad) => seats.get(pad) === gamepad.index) ?? PADS.find((pad) => !seats.has(pad));
    if (!pad) continue;
    seats.set(pad, gamepad.index);
    plugged.set(pad, gamepad);
  }
  return plugged;
}

export function usePluggedPads(): Pad[] {
  const names = useSyncExternalStore(onPlugging, () => [...pluggedPads().keys()].join());
  return PADS.filter((pad) => names.includes(pad));
}

function onPlugging(listener: () => void): () => void {
  const listening = new AbortController();
  window.addEventListener('gamepadconnected', listener, listening);
  window.addEventListener('gamepaddisconnected', listener, listening);
  return () => listening.abort();
}

/** Each call of the result gives the buttons that went down since the last. Those held at the start never count. */
export function watchButtons(): (pads: Map<Pad, PadState>) => { pad: Pad; button: number }[] {
  const heldOn = (pads: Map<Pad, PadState>): { pad: Pad; button: number }[] =>
    [...pads].flatMap(([pad, gamepad]) => gamepad.held.map((button) => ({ pad, button })));
  let before = heldOn(pluggedPads());
  return (pads) => {
    const held = heldOn(pads);
    const fresh = held.filter((now) => !before.some(({ pad, button }) => pad === now.pad && button === now.button));
    before = held;
    return fresh;
  };
}

export function padButtons(
  gamepadNow: () => PadState | undefined,
  bound: Partial<Record<Action, number>>,
  onScreen: Directions,
): Input {
  return (controls) => {
    const held = gamepadNow()?.held ?? [];
    applyActions(controls, (action) => held.includes(bound[action] ?? -1), onScreen);
  };
}

/** The left stick slides and aims, and the right one points the blade. */
export function padSticks(gamepadNow: () => PadState | undefined, onScreen: Directions): Input {
  return (controls) => {
    const [right = 0, down = 0, bladeRight = 0, bladeDown = 0] = gamepadNow()?.axes ?? [];
    const tilt = length(right, down);
    if (tilt > DEAD_ZONE) {
      const gain = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
      steer(controls, right * gain, down * gain, onScreen);
    }
    if (length(bladeRight, bladeDown) > POINTING_TILT) {
      const { x, y } = onScreen.tableDirection(bladeRight, bladeDown);
      controls.bladeAngle = Math.atan2(y, x);
    }
  };
}
