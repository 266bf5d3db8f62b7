import { constants, deflateSync } from 'node:zlib';
import type { Call, Packed } from '../../core/api/call.ts';

/** A long list is read this many rows at a time, so that frames are drawn in between. */
const SLICE_ROWS = 50;

/** The main thread stops to copy each answer, and rows that repeat their teams shrink more than tenfold. */
function deflated(value: unknown): Uint8Array<ArrayBuffer> {
  // A `Buffer` would take the whole of its pool along.
  return new Uint8Array(deflateSync(JSON.stringify(value), { level: constants.Z_BEST_SPEED }));
}

/** What `answerIn` reads. */
export function packedAnswer({ isLong }: Call, value: unknown): Packed {
  if (!isLong) return { value };
  if (!Array.isArray(value)) return { json: deflated(value) };
  const starts = Array.from({ length: Math.ceil(value.length / SLICE_ROWS) }, (_, slice) => slice * SLICE_ROWS);
  return { slices: starts.map((start) => deflated(value.slice(start, start + SLICE_ROWS))) };
}
