import { SIDES, type Side, SLOTS, type Slot } from './sides.ts';

const PARTNERS = ['homePartner', 'awayPartner'] as const;
export type Partner = (typeof PARTNERS)[number];

/** The places at the table. A side's own name is the seat of whoever plays it alone, or first of two. */
export const SEATS = [...SIDES, ...PARTNERS] as const;
export type SeatName = (typeof SEATS)[number];
export type BySeat<Value> = Record<SeatName, Value>;

/** The rods of one seat, led by the one that it holds at a face-off. */
export type Share = readonly [Slot, Slot, ...Slot[]];

const ALL_RODS: Share = ['C', 'G', ...SLOTS.filter((slot) => slot !== 'C' && slot !== 'G')];
/** Two people stand side by side at the table's end, so each has a wing and a defender. */
const RIGHT_RODS: Share = ['C', 'RD', 'RW'];
const LEFT_RODS: Share = ['LW', 'G', 'LD'];

export function bySeat<Value>(valueOfSeat: (seat: SeatName) => Value): BySeat<Value> {
  return Object.fromEntries(SEATS.map((seat) => [seat, valueOfSeat(seat)])) as BySeat<Value>;
}

export function sideAt(seat: SeatName): Side {
  return seat === 'home' || seat === 'homePartner' ? 'home' : 'away';
}

export function partnerOf(side: Side): Partner {
  return side === 'home' ? 'homePartner' : 'awayPartner';
}

export function shareOf(seat: SeatName, isDoubles: boolean): Share {
  if (seat !== sideAt(seat)) return LEFT_RODS;
  return isDoubles ? RIGHT_RODS : ALL_RODS;
}
