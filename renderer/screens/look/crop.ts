import { PHOTO_SIZE } from '../../../core/teams/look.ts';
import { PORTRAIT_BACKDROP } from '../../art/theme.ts';

const JPEG_QUALITY = 0.82;

/** A square of an image. `across` and `down` run from 0 to 1 over the room that it has to move. */
export interface Crop {
  image: HTMLImageElement;
  zoom: number;
  across: number;
  down: number;
}

/** Faces are mostly above the middle. */
export const WHOLE = { zoom: 1, across: 0.5, down: 0.25 };

export function paintCrop(canvas: HTMLCanvasElement, { image, zoom, across, down }: Crop): void {
  Object.assign(canvas, { width: PHOTO_SIZE, height: PHOTO_SIZE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const side = Math.min(image.width, image.height) / zoom;
  // A JPEG has no transparency.
  context.fillStyle = PORTRAIT_BACKDROP;
  context.fillRect(0, 0, PHOTO_SIZE, PHOTO_SIZE);
  context.imageSmoothingQuality = 'high';
  const [left, top] = [(image.width - side) * across, (image.height - side) * down];
  context.drawImage(image, left, top, side, side, 0, 0, PHOTO_SIZE, PHOTO_SIZE);
}

/** The pixels alone: the place and the camera that the file named are left behind. */
export async function jpegOf(crop: Crop): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = document.createElement('canvas');
  paintCrop(canvas, crop);
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
  return new Uint8Array(await (jpeg as Blob).arrayBuffer());
}
