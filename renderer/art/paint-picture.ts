import {
  BASELINE_DROP,
  fontOf,
  LETTER_OUTLINE,
  type Lettering,
  type Part,
  type Picture,
  placed,
  type Shape,
} from './picture.ts';

/** Paints a picture centred on (x, y), `height` high. Lettering needs `typefaceLoaded` first. */
export function paintPicture(
  context: CanvasRenderingContext2D,
  picture: Picture,
  x: number,
  y: number,
  height: number,
): void {
  paintParts(context, [placed({ x, y, scale: height / picture.height }, picture.parts)]);
}

/** A canvas does not wait for a font as a page does. The sample text names the alphabets to fetch. */
export async function typefaceLoaded(sample = ''): Promise<void> {
  await Promise.all([false, true].map((italic) => document.fonts.load(fontOf(16, italic), `AЯ${sample}`)));
}

export function paintParts(context: CanvasRenderingContext2D, parts: readonly Part[]): void {
  for (const part of parts) {
    context.save();
    context.lineCap = 'round';
    context.lineJoin = 'round';
    if ('path' in part) paintShape(context, part);
    else if ('text' in part) paintLettering(context, part);
    else if ('photo' in part) context.drawImage(part.photo, -part.size / 2, -part.size / 2, part.size, part.size);
    else {
      if (part.matrix) context.transform(...part.matrix);
      if (part.clip) context.clip(new Path2D(part.clip));
      paintParts(context, part.parts);
    }
    context.restore();
  }
}

function paintShape(context: CanvasRenderingContext2D, { path, fill, stroke, width = 1, opacity = 1 }: Shape): void {
  const outline = new Path2D(path);
  context.globalAlpha *= opacity;
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke(outline);
  }
}

function paintLettering(
  context: CanvasRenderingContext2D,
  { text, x, y, size, fill, outline, italic = false }: Lettering,
): void {
  const baseline = y + size * BASELINE_DROP;
  context.font = fontOf(size, italic);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = size * LETTER_OUTLINE;
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = fill;
  context.fillText(text, x, baseline);
}
