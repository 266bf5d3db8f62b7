/** A worn stick rests up to this far from its centre. */
export const DEAD_ZONE = 0.2;

/** What can be trusted of a gamepad at one moment. */
export interface PadState {
  index: number;
  /** False when the system does not know which of its buttons and axes is which. */
  isMapped: boolean;
  /** Right and down for the left stick, then for the right one. */
  axes: readonly number[];
  held: readonly number[];
}

/** For each unmapped pad, the axes and buttons that have been seen at rest. */
const rested = new Map<number, Set<string>>();

/** The one place where gamepads are read. Mapped ones come first. */
export function padStates(): PadState[] {
  const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
  for (const index of rested.keys()) if (!gamepads.some((gamepad) => gamepad.index === index)) rested.delete(index);
  return gamepads.map(stateOf).sort((one, other) => Number(other.isMapped) - Number(one.isMapped));
}

/**
 * On an unmapped pad a trigger, pedal or switch may rest at full tilt, under any number. Only its first two axes are
 * taken for a stick, and nothing counts until it has been seen at rest.
 */
function stateOf({ index, mapping, axes, buttons }: Gamepad): PadState {
  const held = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
  if (mapping === 'standard') return { index, isMapped: true, axes, held };
  const seen = rested.get(index) ?? new Set();
  rested.set(index, seen);
  for (const [axis, tilt] of axes.entries()) if (Math.abs(tilt) < DEAD_ZONE) seen.add(`axis ${axis}`);
  for (const [button, { pressed }] of buttons.entries()) if (!pressed) seen.add(`button ${button}`);
  return {
    index,
    isMapped: false,
    axes: axes.slice(0, 2).map((tilt, axis) => (seen.has(`axis ${axis}`) ? tilt : 0)),
    held: held.filter((button) => seen.has(`button ${button}`)),
  };
}
