import { COLOURS, FACET_OPACITY, TYPEFACE } from './theme.ts';

/** An SVG path, filled and then stroked with round ends. */
export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
}

/** Heavy capitals, centred on their place. */
export interface Lettering {
  text: string;
  x: number;
  y: number;
  size: number;
  fill: string;
  outline?: string;
  italic?: boolean;
}

/** A user's own photograph: a square around the origin. */
export interface Photo {
  photo: HTMLImageElement;
  size: number;
}

type Matrix = readonly [number, number, number, number, number, number];

export interface Group {
  parts: readonly Part[];
  matrix?: Matrix;
  clip?: string;
}

export type Part = Shape | Lettering | Photo | Group;

/** A drawing as data, around the origin with y down, so that a page and a canvas show the same thing. */
export interface Picture {
  width: number;
  height: number;
  parts: readonly Part[];
}

const LETTER_WEIGHT = 800;
/** From the middle of a capital down to its baseline, and the width of its outline, as shares of the size. */
export const BASELINE_DROP = 0.345;
export const LETTER_OUTLINE = 0.17;

interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise, in radians. */
  turn?: number;
}

export function placed({ x = 0, y = 0, scale = 1, turn = 0 }: Placement, parts: readonly Part[]): Group {
  const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
  return { parts, matrix: [cos, sin, -sin, cos, x, y] };
}

export function stretched(across: number, down: number, parts: readonly Part[]): Group {
  return { parts, matrix: [across, 0, 0, down, 0, 0] };
}

/** The parts and their mirror image. */
export function paired(...parts: readonly Part[]): Group {
  return { parts: [...parts, stretched(-1, 1, parts)] };
}

/** The shade on the right half of an outline. */
export function facet(outline: string): Group {
  return { clip: outline, parts: [{ path: 'M0-99H99V99H0Z', fill: COLOURS.night, opacity: FACET_OPACITY }] };
}

export function fontOf(size: number, italic: boolean): string {
  return `${italic ? 'italic ' : ''}${LETTER_WEIGHT} ${size}px ${TYPEFACE}`;
}
