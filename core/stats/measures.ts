export const HAT_TRICK_GOALS = 3;

/** One unit of the table is 0.6 mm. */
const KMH_PER_UNIT_A_SECOND = 0.6e-6 * 3600;

/** The puck's true speed over the table, to a tenth of a km/h. */
export function kmh(unitsASecond: number): number {
  return Math.round(unitsASecond * KMH_PER_UNIT_A_SECOND * 10) / 10;
}

/** Empty where either is unknown, or there was nothing to divide by. */
export function ratio(part: number | null, whole: number | null): number | null {
  return part === null || !whole ? null : part / whole;
}
