import { ICE_LENGTH, ICE_WIDTH, type Point } from '../../core/match/geometry.ts';
import { RINK } from '../art/theme.ts';

export type Orientation = 'landscape' | 'portrait';

/** How the table lies on a canvas. Home attacks to the right in landscape, and upwards in portrait. */
export interface Viewport {
  /** In the screen's own pixels. */
  width: number;
  height: number;
  orientation: Orientation;
  /** Pixels to a table unit. */
  scale: number;
}

export function viewportOf(width: number, height: number): Viewport {
  const scale = Math.min(
    Math.max(width, height) / (ICE_LENGTH + 2 * RINK.margin),
    Math.min(width, height) / (ICE_WIDTH + 2 * RINK.margin),
  );
  return { width, height, scale, orientation: width >= height ? 'landscape' : 'portrait' };
}

/** A table direction on the screen, with x to the right and y down. */
export function screenDirection(orientation: Orientation, { x, y }: Point): Point {
  return orientation === 'landscape' ? { x, y: -y } : { x: -y, y: -x };
}

/** The way back. The mapping is a reflection, so it is its own inverse. */
export function tableDirection({ orientation }: Viewport, right: number, down: number): Point {
  return screenDirection(orientation, { x: right, y: down });
}

export function pixelOf(viewport: Viewport, point: Point): Point {
  const { x, y } = screenDirection(viewport.orientation, point);
  return { x: viewport.width / 2 + x * viewport.scale, y: viewport.height / 2 + y * viewport.scale };
}

export function pointOf(viewport: Viewport, pixel: Point): Point {
  const { width, height, scale } = viewport;
  return tableDirection(viewport, (pixel.x - width / 2) / scale, (pixel.y - height / 2) / scale);
}

/** Puts the pen on a point of the table, upright on the screen and in table units. */
export function standAt(context: CanvasRenderingContext2D, viewport: Viewport, point: Point): void {
  const { x, y } = pixelOf(viewport, point);
  context.setTransform(viewport.scale, 0, 0, viewport.scale, x, y);
}

/** The same, with the pen's +x along a table angle. */
export function faceAlong(context: CanvasRenderingContext2D, viewport: Viewport, point: Point, angle: number): void {
  standAt(context, viewport, point);
  context.rotate(-angle - (viewport.orientation === 'portrait' ? Math.PI / 2 : 0));
}
