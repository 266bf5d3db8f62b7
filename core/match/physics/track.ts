import { ICE_LENGTH, ICE_WIDTH, type Point } from '../geometry.ts';
import { between, clamp, distance, FRACTION, length } from '../plane.ts';
import { bySide, bySlot, type Side, type Slot } from '../sides.ts';
import { slotPath } from '../slots.ts';

/** The side of a square in the look-up grid, in units. */
const CELL = 8;
const COLUMNS = Math.ceil(ICE_LENGTH / CELL);
const ROWS = Math.ceil(ICE_WIDTH / CELL);

/** A place in a slot, with the slot's direction there. */
export class Place {
  x = FRACTION;
  y = FRACTION;
  tangentX = FRACTION;
  tangentY = FRACTION;
}

/** A point as a slot sees it. */
export class Bearing extends Place {
  /** Units from the slot's start. It runs on past the ends. */
  along = FRACTION;
  /** Units to the left of the slot. */
  across = FRACTION;
}

/** A slot measured along its length, with tables that make every question about it a look-up. */
export class Track {
  readonly length: number;
  /** An x and a y for every unit of length. */
  private readonly marks: Float64Array;
  private readonly nearestMark = new Uint16Array(COLUMNS * ROWS);
  private readonly gaps = new Float32Array(COLUMNS * ROWS).fill(Infinity);

  constructor(path: readonly Point[]) {
    const marks: Point[] = [];
    let covered = 0;
    path.reduce((from, to) => {
      const piece = distance(from, to);
      const reach = to === path.at(-1) ? piece + 2 : piece;
      while (marks.length < covered + reach) marks.push(between(from, to, (marks.length - covered) / piece));
      for (let cell = 0; cell < this.gaps.length; cell++) this.offerPiece(cell, from, to, piece, covered);
      covered += piece;
      return to;
    });
    this.length = covered;
    this.marks = Float64Array.from(marks.flatMap(({ x, y }) => [x, y]));
  }

  locate(along: number, place: Place): void {
    const mark = Math.floor(along);
    const x = this.marks[2 * mark] ?? 0;
    const y = this.marks[2 * mark + 1] ?? 0;
    place.tangentX = (this.marks[2 * mark + 2] ?? 0) - x;
    place.tangentY = (this.marks[2 * mark + 3] ?? 0) - y;
    place.x = x + place.tangentX * (along - mark);
    place.y = y + place.tangentY * (along - mark);
  }

  /** Fills `bearing` for a point, and gives the point's distance from the slot. */
  bear(x: number, y: number, bearing: Bearing): number {
    const mark = this.nearestMark[cellAt(x, y)] ?? 0;
    this.locate(mark, bearing);
    bearing.along = mark + (x - bearing.x) * bearing.tangentX + (y - bearing.y) * bearing.tangentY;
    bearing.across = (y - bearing.y) * bearing.tangentX - (x - bearing.x) * bearing.tangentY;
    return length(bearing.along - clamp(bearing.along, 0, this.length), bearing.across);
  }

  nearest(point: Point): number {
    this.bear(point.x, point.y, scratch);
    return clamp(scratch.along, 0, this.length);
  }

  gap(point: Point): number {
    return this.bear(point.x, point.y, scratch);
  }

  /** As `gap`, but quicker, and only right to within six units. */
  roughGap(x: number, y: number): number {
    return this.gaps[cellAt(x, y)] ?? Infinity;
  }

  comesWithin(units: number, other: Track): boolean {
    for (let along = 0; along < this.length; along += CELL) if (other.gap(this.beside(along, 0)) < units) return true;
    return false;
  }

  /** The point `across` units to the left of a place in the slot. */
  beside(along: number, across: number): Point {
    this.locate(clamp(along, 0, this.length), scratch);
    return { x: scratch.x - scratch.tangentY * across, y: scratch.y + scratch.tangentX * across };
  }

  private offerPiece(cell: number, from: Point, to: Point, piece: number, covered: number): void {
    const x = ((cell % COLUMNS) + 0.5 - COLUMNS / 2) * CELL - from.x;
    const y = (Math.floor(cell / COLUMNS) + 0.5 - ROWS / 2) * CELL - from.y;
    const share = clamp((x * (to.x - from.x) + y * (to.y - from.y)) / (piece * piece), 0, 1);
    const gap = length(x - (to.x - from.x) * share, y - (to.y - from.y) * share);
    if (gap >= (this.gaps[cell] ?? 0)) return;
    this.gaps[cell] = gap;
    this.nearestMark[cell] = covered + piece * share;
  }
}

function cellAt(x: number, y: number): number {
  return (clamp(y / CELL + ROWS / 2, 0, ROWS - 1) | 0) * COLUMNS + (clamp(x / CELL + COLUMNS / 2, 0, COLUMNS - 1) | 0);
}

const scratch = new Bearing();

const tracks = bySide(() => bySlot<Track | null>(() => null));

/** Each is measured when it is first asked for: all twelve take longer than a screen may pause. */
export function trackOf(side: Side, slot: Slot): Track {
  tracks[side][slot] ??= new Track(slotPath(side, slot));
  return tracks[side][slot];
}
