/** Every sprite of a match at two sizes, with room for substitutes. */
export const MAX_SPRITES = 64;
/** A sprite is drawn at twice its size, so that it stays sharp when turned. */
const OVERSAMPLING = 2;

/** A drawing around the origin, in table units. */
export interface Stencil {
  /** All the parameters that the drawing depends on. */
  key: string;
  width: number;
  height: number;
  draw(context: CanvasRenderingContext2D): void;
}

export interface Sprite {
  image: HTMLCanvasElement;
  width: number;
  height: number;
}

/** Gives a stencil's sprite for a scale in pixels to a unit, and draws it only the first time. */
export type SpriteCache = (stencil: Stencil, scale: number) => Sprite;

export function createSpriteCache(newCanvas: () => HTMLCanvasElement): SpriteCache {
  // A Map keeps its order, so the first key is the one unused for longest.
  const sprites = new Map<string, Sprite>();
  return (stencil, scale) => {
    const key = `${stencil.key}@${scale}`;
    const sprite = sprites.get(key) ?? drawn(stencil, scale * OVERSAMPLING, newCanvas());
    sprites.delete(key);
    sprites.set(key, sprite);
    const [stalest] = sprites.keys();
    if (sprites.size > MAX_SPRITES && stalest !== undefined) sprites.delete(stalest);
    return sprite;
  };
}

/** Draws a sprite centred on the pen. */
export function stamp(context: CanvasRenderingContext2D, { image, width, height }: Sprite, x = 0, y = 0): void {
  context.drawImage(image, x - width / 2, y - height / 2, width, height);
}

export function contextOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('The window could not provide a canvas to draw on');
  return context;
}

function drawn({ width, height, draw }: Stencil, scale: number, image: HTMLCanvasElement): Sprite {
  image.width = Math.ceil(width * scale);
  image.height = Math.ceil(height * scale);
  const context = contextOf(image);
  context.setTransform(image.width / width, 0, 0, image.height / height, image.width / 2, image.height / 2);
  draw(context);
  return { image, width, height };
}
