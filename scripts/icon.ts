import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { paintPicture } from '../renderer/art/paint-picture.ts';
import { iconPicture } from '../renderer/art/pictures/logo.ts';

const ICON_PIXELS = 1024;

/** Draws the app's icon as a PNG, with the code that draws the logo in the window. */
export async function renderIcon(file: string): Promise<void> {
  Object.assign(globalThis, { Path2D });
  const canvas = createCanvas(ICON_PIXELS, ICON_PIXELS);
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  paintPicture(context, iconPicture(), ICON_PIXELS / 2, ICON_PIXELS / 2, ICON_PIXELS);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, await canvas.encode('png'));
}
