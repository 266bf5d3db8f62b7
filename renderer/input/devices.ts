import { type Device, KEY_SETS, type KeySet, PADS, type Pad } from '../../core/bindings.ts';
import type { Way } from '../../core/match/controls.ts';
import { type BySide, SIDES, type Side } from '../../core/match/sides.ts';
import { type Settings, wayOf } from '../../core/settings.ts';

/** Who plays each side: null is the computer. A match sheet is one. */
export type Seating = BySide<{ person: string | null }>;

/** One person at the table. */
export interface Seat {
  side: Side;
  person: string;
  way: Way;
  device: Device;
  /** Every device then drives this person, and `device` is only the one whose controls are shown. */
  isAlone: boolean;
}

export function peopleIn(seating: Seating): Side[] {
  return SIDES.filter((side) => seating[side].person !== null);
}

export function seatsOf(settings: Settings, seating: Seating): Seat[] {
  const isAlone = peopleIn(seating).length === 1;
  return SIDES.flatMap((side) => {
    const { person } = seating[side];
    if (person === null) return [];
    const device = isAlone ? settings.soloDevice : settings.devices[side];
    return { side, person, way: wayOf(settings, person), device, isAlone };
  });
}

export function isKeySet(device: Device): device is KeySet {
  return KEY_SETS.some((set) => set === device);
}

export function isPad(device: Device): device is Pad {
  return PADS.some((pad) => pad === device);
}
