import type { MatchEvent } from '../../core/match/events.ts';
import { figureIndex, SIDES } from '../../core/match/sides.ts';
import type { Frame } from '../../core/match/view.ts';
import { FIGURE } from '../art/theme.ts';
import { createEffects } from './effects.ts';
import type { Marks } from './marks.ts';
import { type SpriteCache, stamp } from './sprite-cache.ts';
import { type RinkDress, type Sprites, spritesFor } from './sprites.ts';
import { createTrail } from './trail.ts';
import { faceAlong, standAt, type Viewport } from './viewport.ts';

const LIFTED_OPACITY = 0.13;

/** All that moves on the table. It knows nothing of the page, so it paints on any canvas. */
export interface Scene {
  /** The one place where sprites are fetched. Each frame starts as a copy of `ice`. */
  arrange(dress: RinkDress, viewport: Viewport, ice: CanvasImageSource): void;
  show(event: MatchEvent): void;
  /** `seconds` of play have passed since the last frame. */
  paint(frame: Frame, marks: Marks, seconds: number): void;
}

export function createScene(
  context: CanvasRenderingContext2D,
  cache: SpriteCache,
  reducedMotion: () => boolean,
): Scene {
  const effects = createEffects(reducedMotion);
  const trail = createTrail();
  const puck = { x: 0, y: 0 };
  let stage: Stage | null = null;
  return {
    arrange(dress, viewport, ice) {
      stage = { context, dress, viewport, ice, sprites: spritesFor(dress, viewport.scale, cache) };
      layIce(stage);
    },
    show(event) {
      if (stage) effects.show(event, stage.dress.kits, puck);
    },
    paint(frame, marks, seconds) {
      if (!stage) return;
      const { viewport, sprites } = stage;
      puck.x = frame.puck.x;
      puck.y = frame.puck.y;
      effects.advance(seconds);
      trail.follow(puck, seconds);

      layIce(stage);
      paintUnderfoot(stage, frame, marks);
      trail.paint(context, viewport);
      paintFigures(stage, frame, marks);
      effects.paint(context, viewport, sprites.lampGlow);
      paintAims(stage, marks);
      // Last, so that nothing ever hides it.
      standAt(context, viewport, puck);
      stamp(context, sprites.puck);
    },
  };
}

interface Stage {
  context: CanvasRenderingContext2D;
  dress: RinkDress;
  viewport: Viewport;
  ice: CanvasImageSource;
  sprites: Sprites;
}

function layIce({ context, ice }: Stage): void {
  context.resetTransform();
  context.globalCompositeOperation = 'copy';
  context.drawImage(ice, 0, 0);
  context.globalCompositeOperation = 'source-over';
}

/** Marks and shadows, which keep their bearing however a figure spins. */
function paintUnderfoot(
  { context, viewport, sprites }: Stage,
  { figures, puck }: Frame,
  { driven, lifted, target }: Marks,
): void {
  if (target) {
    standAt(context, viewport, target);
    stamp(context, sprites.target);
  }
  for (const side of SIDES) {
    const slot = driven[side];
    const pose = slot && figures[figureIndex(side, slot)];
    if (!pose) continue;
    standAt(context, viewport, pose);
    stamp(context, sprites.driven[side]);
  }
  figures.forEach((pose, index) => {
    if (lifted.includes(index)) return;
    standAt(context, viewport, pose);
    stamp(context, sprites.figureShadow, FIGURE.shadowOffset.x, FIGURE.shadowOffset.y);
  });
  standAt(context, viewport, puck);
  stamp(context, sprites.puckHalo);
}

function paintFigures({ context, viewport, sprites }: Stage, { figures }: Frame, { lifted }: Marks): void {
  figures.forEach((pose, index) => {
    const sprite = sprites.figures[index];
    if (!sprite) return;
    context.globalAlpha = lifted.includes(index) ? LIFTED_OPACITY : 1;
    faceAlong(context, viewport, pose, pose.angle);
    stamp(context, sprite);
  });
  context.globalAlpha = 1;
}

function paintAims({ context, viewport, sprites }: Stage, { aim }: Marks): void {
  for (const side of SIDES) {
    const target = aim[side];
    if (!target) continue;
    standAt(context, viewport, target);
    stamp(context, sprites.aim[side]);
  }
}
