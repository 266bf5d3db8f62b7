import type { MatchEvent } from '../../core/match/events.ts';
import type { Point } from '../../core/match/geometry.ts';
import type { Frame } from '../../core/match/view.ts';
import { typefaceLoaded } from '../art/paint-picture.ts';
import { paintArena, paintIce } from './ice.ts';
import { type Marks, NO_MARKS } from './marks.ts';
import type { Remark } from './remarks.ts';
import { createScene } from './scene.ts';
import { contextOf, createSpriteCache } from './sprite-cache.ts';
import type { RinkDress } from './sprites.ts';
import {
  CLOSEST_ZOOM,
  enlarged,
  type Orientation,
  pixelOf,
  pointOf,
  tableDirection,
  type Viewport,
  viewportOf,
  viewportWithRods,
} from './viewport.ts';

export type { RinkDress };

/** After a pause, effects go on from where they were instead of jumping to their end. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Longer than any effect lasts. */
const CUT_SECONDS = 10;

const spriteCache = createSpriteCache(() => document.createElement('canvas'));

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersStillness(): boolean {
  return stillness.matches;
}

export interface RinkPainter {
  /** `pace` is below 1 in slow motion. */
  paint(frame: Frame, marks?: Marks, pace?: number): void;
  /** A frame that does not follow from the last, as when scrubbing: no trail leads to it. */
  cutTo(frame: Frame, marks?: Marks): void;
  /** Starts the event's lamp, spray or confetti. */
  show(event: MatchEvent): void;
  remark(remark: Remark): void;
  redress(dress: RinkDress): void;
  orientation(): Orientation;
  /** From the window's coordinates, as in a pointer event. */
  tablePoint(clientX: number, clientY: number): Point;
  screenPoint(point: Point): Point;
  tableDirection(right: number, down: number): Point;
  dispose(): void;
}

interface RinkOptions {
  /** The table has its rods, on an opaque canvas, which a machine without a GPU shows four times as cheaply. */
  inArena?: boolean;
  /** The ice is also kept at the size of a close-up, so that one is sharp. */
  closesIn?: boolean;
}

/** Fills `host`, a positioned box with a size of its own, with the table. It draws only when told to, or resized. */
export function createRinkPainter(
  host: HTMLElement,
  firstDress: RinkDress,
  { inArena, closesIn }: RinkOptions = {},
): RinkPainter {
  const ice = document.createElement('canvas');
  const largeIce = closesIn ? document.createElement('canvas') : ice;
  const play = canvasIn(host);

  const scene = createScene(contextOf(play, !inArena), spriteCache, prefersStillness);
  let dress = firstDress;
  let viewport = viewportOf(1, 1);
  let ready = false;
  let disposed = false;
  let lastFrame: Frame | null = null;
  let lastMarks = NO_MARKS;
  let paintedAt = 0;

  function fit(): void {
    const ratio = window.devicePixelRatio;
    const width = Math.max(1, Math.floor(host.clientWidth * ratio));
    const height = Math.max(1, Math.floor(host.clientHeight * ratio));
    viewport = inArena ? viewportWithRods(width, height, ratio) : viewportOf(width, height);
    host.dataset.orientation = viewport.orientation;
    Object.assign(play, { width, height });
    play.style.width = `${viewport.width / ratio}px`;
    play.style.height = `${viewport.height / ratio}px`;
    repaint(true);
  }

  function flood(canvas: HTMLCanvasElement, sized: Viewport): void {
    Object.assign(canvas, { width: sized.width, height: sized.height });
    paintIce(contextOf(canvas), sized, dress.emblem);
    if (inArena) paintArena(contextOf(canvas), sized);
  }

  function repaint(withIce: boolean): void {
    if (!ready) return;
    if (withIce) flood(ice, viewport);
    if (withIce && closesIn) flood(largeIce, enlarged(viewport, CLOSEST_ZOOM));
    scene.arrange(dress, viewport, ice, largeIce);
    if (lastFrame) scene.paint(lastFrame, lastMarks, 0);
  }

  fit();
  const stopWatching = watchPixels(host, fit);
  // A sprite drawn before its typeface arrives would stay in the cache with the wrong digits.
  void typefaceLoaded(dress.emblem).finally(() => {
    ready = !disposed;
    repaint(true);
  });

  return {
    paint(frame, marks = NO_MARKS, pace = 1) {
      const now = performance.now() / 1000;
      scene.paint(frame, marks, Math.min(LONGEST_FRAME_SECONDS, now - paintedAt) * pace);
      lastFrame = frame;
      lastMarks = marks;
      paintedAt = now;
    },
    cutTo(frame, marks = NO_MARKS) {
      lastFrame = frame;
      lastMarks = marks;
      scene.paint(frame, marks, CUT_SECONDS);
    },
    show: scene.show,
    remark: scene.remark,
    redress(newDress) {
      const newEmblem = newDress.emblem !== dress.emblem;
      dress = newDress;
      repaint(newEmblem);
    },
    orientation: () => viewport.orientation,
    tablePoint(clientX, clientY) {
      const { left, top, width } = play.getBoundingClientRect();
      const ratio = viewport.width / width;
      return pointOf(viewport, { x: (clientX - left) * ratio, y: (clientY - top) * ratio });
    },
    screenPoint(point) {
      const { left, top, width } = play.getBoundingClientRect();
      const { x, y } = pixelOf(viewport, point);
      return { x: left + (x * width) / viewport.width, y: top + (y * width) / viewport.width };
    },
    tableDirection: (right, down) => tableDirection(viewport, right, down),
    dispose() {
      disposed = true;
      stopWatching();
      // Gives the pixels back now, without waiting for the garbage collector. With none left, a late frame would throw.
      for (const canvas of [ice, largeIce, play]) canvas.width = 1;
      play.remove();
    },
  };
}

function canvasIn(host: HTMLElement): HTMLCanvasElement {
  const canvas = host.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { position: 'absolute', left: '0', top: '0' });
  canvas.ariaHidden = 'true';
  return canvas;
}

/** Calls back when the box changes size, or the window moves to a monitor with another pixel ratio. */
function watchPixels(host: HTMLElement, changed: () => void): () => void {
  const observer = new ResizeObserver(changed);
  observer.observe(host);
  let resolution: MediaQueryList;
  const watchRatio = (): void => {
    resolution = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    resolution.addEventListener('change', ratioChanged, { once: true });
  };
  const ratioChanged = (): void => {
    watchRatio();
    changed();
  };
  watchRatio();
  return () => {
    observer.disconnect();
    resolution.removeEventListener('change', ratioChanged);
  };
}
