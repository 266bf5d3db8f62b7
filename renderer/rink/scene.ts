import type { MatchEvent } from '../../core/match/events.ts';
import { SEATS, sideAt } from '../../core/match/seats.ts';
import { figureIndex } from '../../core/match/sides.ts';
import type { Frame } from '../../core/match/view.ts';
import { FIGURE } from '../art/theme.ts';
import { createEffects } from './effects.ts';
import type { Marks } from './marks.ts';
import { createRemarks, type Remark } from './remarks.ts';
import { paintRods } from './rods.ts';
import { type SpriteCache, stamp } from './sprite-cache.ts';
import { type RinkDress, type Sprites, spritesFor } from './sprites.ts';
import { paintStrokes } from './strokes.ts';
import { createTrail, paintPath } from './trail.ts';
import { closedIn, enlarged, faceAlong, pixelOf, standAt, type Viewport } from './viewport.ts';

/** A second hand's mark is fainter than the first's. */
const SECOND_OPACITY = 0.4;

/** All that moves on the table. It knows nothing of the page, so it paints on any canvas. */
export interface Scene {
  /** The one place where sprites are fetched. Each frame starts as a copy of `ice`, and a close-up of `largeIce`. */
  arrange(dress: RinkDress, viewport: Viewport, ice: CanvasImageSource, largeIce?: CanvasImageSource): void;
  show(event: MatchEvent): void;
  remark(remark: Remark): void;
  /** `seconds` of play have passed since the last frame. */
  paint(frame: Frame, marks: Marks, seconds: number): void;
}

export function createScene(
  context: CanvasRenderingContext2D,
  cache: SpriteCache,
  reducedMotion: () => boolean,
): Scene {
  const effects = createEffects(reducedMotion);
  const remarks = createRemarks(reducedMotion);
  const trail = createTrail();
  const puck = { x: 0, y: 0 };
  let stage: Stage | null = null;
  return {
    arrange(dress, viewport, ice, largeIce = ice) {
      stage = { context, dress, viewport, ice, largeIce, sprites: spritesFor(dress, viewport.scale, cache) };
      layIce(stage, 1);
    },
    show(event) {
      if (stage) effects.show(event, stage.dress.kits, puck);
    },
    remark: remarks.add,
    paint(frame, marks, seconds) {
      if (!stage) return;
      const { closeUp, path } = marks;
      const shown =
        closeUp && closeUp.zoom > 1
          ? { ...stage, viewport: closedIn(stage.viewport, closeUp), ice: stage.largeIce }
          : stage;
      const { viewport, sprites } = shown;
      puck.x = frame.puck.x;
      puck.y = frame.puck.y;
      effects.advance(seconds);
      remarks.advance(seconds);
      trail.follow(puck, seconds);

      layIce(shown, closeUp?.zoom ?? 1);
      if (viewport.rodRoom > 0) paintRods(context, viewport, frame, marks);
      if (path) paintPath(context, viewport, path);
      paintUnderfoot(shown, frame, marks);
      paintStrokes(context, viewport, frame, marks);
      trail.paint(context, viewport);
      paintFigures(shown, frame);
      effects.paint(context, viewport, sprites.lampGlow);
      paintAims(shown, marks);
      remarks.paint(context, viewport);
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
  largeIce: CanvasImageSource;
  sprites: Sprites;
}

/** On whole pixels, where a copy is sharp and costs least. */
function layIce({ context, viewport, ice }: Stage, zoom: number): void {
  const { width, height } = enlarged(viewport, zoom);
  const middle = pixelOf(viewport, { x: 0, y: 0 });
  context.resetTransform();
  context.globalCompositeOperation = 'copy';
  context.drawImage(ice, Math.round(middle.x - width / 2), Math.round(middle.y - height / 2), width, height);
  context.globalCompositeOperation = 'source-over';
}

/** Marks and shadows, which keep their bearing however a figure spins. */
function paintUnderfoot({ context, viewport, sprites }: Stage, { figures, puck }: Frame, marks: Marks): void {
  const { target } = marks;
  if (target) {
    standAt(context, viewport, target);
    stamp(context, sprites.target);
  }
  for (const seat of SEATS) {
    const { driven, second } = marks[seat] ?? {};
    for (const slot of [second, driven]) {
      const pose = slot && figures[figureIndex(sideAt(seat), slot)];
      if (!pose) continue;
      context.globalAlpha = slot === driven ? 1 : SECOND_OPACITY;
      standAt(context, viewport, pose);
      stamp(context, sprites.driven[seat]);
    }
  }
  context.globalAlpha = 1;
  for (const pose of figures) {
    standAt(context, viewport, pose);
    stamp(context, sprites.figureShadow, FIGURE.shadowOffset.x, FIGURE.shadowOffset.y);
  }
  standAt(context, viewport, puck);
  stamp(context, sprites.puckHalo);
}

function paintFigures({ context, viewport, sprites }: Stage, { figures }: Frame): void {
  figures.forEach((pose, index) => {
    const sprite = sprites.figures[index];
    if (!sprite) return;
    faceAlong(context, viewport, pose, pose.angle);
    stamp(context, sprite);
  });
}

function paintAims({ context, viewport, sprites }: Stage, marks: Marks): void {
  for (const seat of SEATS) {
    const target = marks[seat]?.passTo;
    if (!target) continue;
    standAt(context, viewport, target);
    stamp(context, sprites.aim[seat]);
  }
}
