export const SIDES = ['home', 'away'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Record<Side, Value>;

/** In the order of a side's figures in snapshots, clips and traces. */
export const SLOTS = ['G', 'LD', 'RD', 'C', 'LW', 'RW'] as const;
export type Slot = (typeof SLOTS)[number];
export type BySlot<Value> = Record<Slot, Value>;

export function opponentOf(side: Side): Side {
  return side === 'home' ? 'away' : 'home';
}

export function bySide<Value>(valueOfSide: (side: Side) => Value): BySide<Value> {
  return { home: valueOfSide('home'), away: valueOfSide('away') };
}

export function bySlot<Value>(valueOfSlot: (slot: Slot) => Value): BySlot<Value> {
  return Object.fromEntries(SLOTS.map((slot) => [slot, valueOfSlot(slot)])) as BySlot<Value>;
}

/** Home's six figures come first. */
export function figureIndex(side: Side, slot: Slot): number {
  return SIDES.indexOf(side) * SLOTS.length + SLOTS.indexOf(slot);
}

export const SKATERS: readonly Slot[] = SLOTS.filter((slot) => slot !== 'G');
