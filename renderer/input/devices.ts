import { type Device, dealDevices, KEY_SETS, type KeySet, PADS, type Pad } from '../../core/bindings.ts';
import type { Way } from '../../core/match/controls.ts';
import { SEATS, type SeatName, type Share, shareOf, sideAt } from '../../core/match/seats.ts';
import { type BySide, SIDES, type Side } from '../../core/match/sides.ts';
import { type Settings, wayOf } from '../../core/settings.ts';
import { peopleOn, type SideSheet } from '../../core/teams/sheet.ts';

/** Who plays each side: null is the computer. A match sheet is one. */
export type Seating = BySide<Pick<SideSheet, 'person' | 'partner'>>;

/** One person at the table. */
export interface Seat {
  name: SeatName;
  side: Side;
  share: Share;
  person: string;
  way: Way;
  device: Device;
  /** Every device then drives this person, and `device` is only the one whose controls are shown. */
  isAlone: boolean;
}

export function peopleIn(seating: Seating): Side[] {
  return SIDES.filter((side) => seating[side].person !== null);
}

export function personAt(seating: Seating, seat: SeatName): string | undefined {
  return peopleOn(seating[sideAt(seat)])[seat === sideAt(seat) ? 0 : 1];
}

export function seatsOf(settings: Settings, seating: Seating): Seat[] {
  const taken = SEATS.flatMap((name) => {
    const side = sideAt(name);
    const person = personAt(seating, name);
    return person === undefined ? [] : { name, side, person, share: shareOf(name, peopleOn(seating[side]).length > 1) };
  });
  const isAlone = taken.length === 1;
  const dealt = isAlone
    ? {}
    : dealDevices(
        settings.devices,
        taken.map(({ name }) => name),
      );
  return taken.map((seat) => ({
    ...seat,
    way: wayOf(settings, seat.person),
    device: dealt[seat.name] ?? settings.soloDevice,
    isAlone,
  }));
}

export function isKeySet(device: Device): device is KeySet {
  return KEY_SETS.some((set) => set === device);
}

export function isPad(device: Device): device is Pad {
  return PADS.some((pad) => pad === device);
}
