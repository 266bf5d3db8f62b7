import { type Device, KEY_SETS, type KeySet, PADS, type Pad } from '../../core/bindings.ts';
import { type BySide, SIDES, type Side } from '../../core/match/sides.ts';
import type { Settings } from '../../core/settings.ts';

/** Who plays each side: null is the computer. A match sheet is one. */
export type Seating = BySide<{ person: string | null }>;

export function peopleIn(seating: Seating): Side[] {
  return SIDES.filter((side) => seating[side].person !== null);
}

export function deviceOf(settings: Settings, seating: Seating, side: Side): Device {
  return peopleIn(seating).length === 2 ? settings.devices[side] : settings.soloDevice;
}

export function isKeySet(device: Device): device is KeySet {
  return KEY_SETS.some((set) => set === device);
}

export function isPad(device: Device): device is Pad {
  return PADS.some((pad) => pad === device);
}
