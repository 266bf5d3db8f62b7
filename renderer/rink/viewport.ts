import { ICE_LENGTH, ICE_WIDTH, type Point } from '../../core/match/geometry.ts';
import { clamp } from '../../core/match/plane.ts';
import { RINK } from '../art/theme.ts';

/** In units beyond each end of the table. For the least of it, the table is drawn up to a tenth smaller. */
const ROD_ROOM = { least: 84, most: 190 };
/** In CSS pixels to a unit: a table any smaller gives up nothing to the rods. */
const LEAST_SCALE_FOR_RODS = 0.68;

/** How many times larger the table is drawn at the end of a replay. */
export const CLOSEST_ZOOM = 1.5;

export type Orientation = 'landscape' | 'portrait';

/** How the table lies on a canvas. Home attacks to the right in landscape, and upwards in portrait. */
export interface Viewport {
  /** In the screen's own pixels. */
  width: number;
  height: number;
  orientation: Orientation;
  /** Pixels to a table unit. */
  scale: number;
  /** The point of the table in the middle of the canvas. */
  centre: Point;
  /** In units beyond each end of the table, or 0 for no rods. */
  rodRoom: number;
}

export function viewportOf(width: number, height: number, rodRoom = 0): Viewport {
  const scale = Math.min(
    Math.max(width, height) / (ICE_LENGTH + 2 * (RINK.margin + rodRoom)),
    Math.min(width, height) / (ICE_WIDTH + 2 * RINK.margin),
  );
  return {
    width,
    height,
    scale,
    centre: { x: 0, y: 0 },
    rodRoom,
    orientation: width >= height ? 'landscape' : 'portrait',
  };
}

/** With the rods, where a canvas of `pixelRatio` pixels to a CSS pixel has room for them. */
export function viewportWithRods(width: number, height: number, pixelRatio: number): Viewport {
  const tight = viewportOf(width, height, ROD_ROOM.least);
  const bare = viewportOf(width, height);
  if (tight.scale < Math.min(bare.scale, LEAST_SCALE_FOR_RODS * pixelRatio)) return bare;
  const room = (Math.max(width, height) / tight.scale - ICE_LENGTH) / 2 - RINK.margin;
  return { ...tight, rodRoom: Math.min(ROD_ROOM.most, room) };
}

export interface CloseUp {
  centre: Point;
  zoom: number;
}

/** The same canvas, showing a part of its picture as near `centre` as the picture's edges allow. */
export function closedIn(viewport: Viewport, { centre, zoom }: CloseUp): Viewport {
  const corner = pointOf(viewport, { x: 0, y: 0 });
  const within = (axis: keyof Point): number => {
    const leeway = Math.abs(corner[axis]) * (1 - 1 / zoom);
    return clamp(centre[axis], -leeway, leeway);
  };
  return { ...viewport, scale: viewport.scale * zoom, centre: { x: within('x'), y: within('y') } };
}

/** The same picture on a canvas so many times larger. */
export function enlarged(viewport: Viewport, times: number): Viewport {
  const { width, height, scale } = viewport;
  return { ...viewport, width: Math.round(width * times), height: Math.round(height * times), scale: scale * times };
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
  const { orientation, centre } = viewport;
  const { x, y } = screenDirection(orientation, { x: point.x - centre.x, y: point.y - centre.y });
  return { x: viewport.width / 2 + x * viewport.scale, y: viewport.height / 2 + y * viewport.scale };
}

export function pointOf(viewport: Viewport, pixel: Point): Point {
  const { width, height, scale, centre } = viewport;
  const { x, y } = tableDirection(viewport, (pixel.x - width / 2) / scale, (pixel.y - height / 2) / scale);
  return { x: x + centre.x, y: y + centre.y };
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
