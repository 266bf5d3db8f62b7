import { paintPicture } from '../../art/paint-picture.ts';
import { logoPicture } from '../../art/pictures/logo.ts';
import { COLOURS, TYPEFACE } from '../../art/theme.ts';
import { CARD } from './card.ts';

export type Canvas = CanvasRenderingContext2D;

interface Writing {
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  /** Longer text shrinks to fit, and is then cut short. */
  width: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** Heavy italic capitals, as in the app's headings. */
  heading?: boolean;
  /** The share of its size that text may shrink to. */
  smallest?: number;
}

export function write(canvas: Canvas, text: string, writing: Writing): void {
  const { x, y, size, width, colour = COLOURS.white, align = 'left', heading = false, smallest = 0.6 } = writing;
  const setSize = (pixels: number): void => {
    canvas.font = `${heading ? 'italic 800' : '600'} ${pixels}px ${TYPEFACE}`;
  };
  let line = heading ? text.toUpperCase() : text;
  setSize(size);
  setSize(Math.floor(size * Math.max(smallest, Math.min(1, (width * 0.97) / canvas.measureText(line).width))));
  const letters = [...line];
  while (letters.length > 0 && canvas.measureText(line).width > width) {
    letters.pop();
    line = `${letters.join('').trimEnd()}…`;
  }
  canvas.fillStyle = colour;
  canvas.textAlign = align;
  canvas.fillText(line, x, y);
}

export function fillPath(canvas: Canvas, path: string, fill: string | CanvasGradient, opacity = 1): void {
  canvas.globalAlpha = opacity;
  canvas.fillStyle = fill;
  canvas.fill(new Path2D(path));
  canvas.globalAlpha = 1;
}

/** A band that leans as the italics do, centred on x. */
export function slantedBand(x: number, top: number, width: number, height: number): string {
  const lean = height * 0.18;
  return `M${x - width / 2 + lean / 2} ${top}h${width}l${-lean} ${height}h${-width}Z`;
}

export function paintNight(canvas: Canvas): void {
  fillPath(canvas, `M0 0H${CARD.width}V${CARD.height}H0Z`, COLOURS.night);
}

export function paintLogo(canvas: Canvas, x: number): void {
  paintPicture(canvas, logoPicture(), x, CARD.height - 66, 52);
}
