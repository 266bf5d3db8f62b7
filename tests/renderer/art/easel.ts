import { createCanvas, Path2D } from '@napi-rs/canvas';
import { paintPicture } from '../../../renderer/art/paint-picture.ts';

globalThis.Path2D = Path2D;

export const RED_KIT = { base: '#d7182a', trim: '#ffffff', accent: '#111111', pattern: 'hem' };
export const BLUE_KIT = { base: '#1440c0', trim: '#ffc745', accent: '#ffffff', pattern: 'yoke' };

export function pixelsOf(canvas) {
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
}

export function pixelsOfPicture(picture, size = 64) {
  const canvas = createCanvas(size, size);
  paintPicture(canvas.getContext('2d'), picture, size / 2, size / 2, size);
  return pixelsOf(canvas);
}

/** The share of pixels that plainly differ. */
export function difference(one, other) {
  let differing = 0;
  for (let at = 0; at < one.length; at += 4) {
    const apart = (channel) => Math.abs(one[at + channel] - other[at + channel]);
    if (apart(0) + apart(1) + apart(2) + apart(3) > 60) differing += 1;
  }
  return differing / (one.length / 4);
}

/** The difference between the two most alike. */
export function leastDifferenceAmong(images) {
  return Math.min(...images.flatMap((one, index) => images.slice(index + 1).map((other) => difference(one, other))));
}
