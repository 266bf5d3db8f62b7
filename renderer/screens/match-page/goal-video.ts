import { BufferTarget, CanvasSource, Mp4OutputFormat, Output } from 'mediabunny';
import { decodeClip } from '../../../core/match/clip.ts';
import { paintPicture, typefaceLoaded } from '../../art/paint-picture.ts';
import { logoPicture } from '../../art/pictures/logo.ts';
import { COLOURS } from '../../art/theme.ts';
import { paintArena, paintIce } from '../../rink/ice.ts';
import { NO_MARKS } from '../../rink/marks.ts';
import type { RinkDress } from '../../rink/painter.ts';
import { replayMarks } from '../../rink/replay-marks.ts';
import { createScene } from '../../rink/scene.ts';
import { contextOf, createSpriteCache } from '../../rink/sprite-cache.ts';
import { CLOSEST_ZOOM, enlarged, type Viewport, viewportOf } from '../../rink/viewport.ts';
import { fillPath, write } from '../cards/brush.ts';

/** H.264 in MP4, at this size, is what every messenger plays without converting it. */
const VIDEO = { width: 960, height: 640, framesASecond: 30, bitsASecond: 2_000_000 };
const CAPTION_HEIGHT = 80;
/** The goal as it happened, then its end again slowly. Each rests on the puck in the net. */
const SHOWINGS = [
  { lastSeconds: Number.POSITIVE_INFINITY, pace: 1 },
  { lastSeconds: 1.2, pace: 0.3 },
];
const REST_SECONDS = 0.6;

export async function goalVideo(
  bytes: Uint8Array,
  dress: RinkDress,
  caption: string[],
): Promise<Uint8Array<ArrayBuffer>> {
  await typefaceLoaded(dress.emblem + caption.join(''));
  const clip = decodeClip(bytes);
  const viewport = viewportOf(VIDEO.width, VIDEO.height - CAPTION_HEIGHT);
  const [table, picture] = [canvasOf(viewport), canvasOf(VIDEO)];
  const [ice, largeIce] = [iceOf(viewport, dress), iceOf(enlarged(viewport, CLOSEST_ZOOM), dress)];
  paintCaption(contextOf(picture), caption);
  const sprites = createSpriteCache(() => document.createElement('canvas'));

  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target: new BufferTarget() });
  const source = new CanvasSource(picture, { codec: 'avc', bitrate: VIDEO.bitsASecond });
  output.addVideoTrack(source, { frameRate: VIDEO.framesASecond });
  await output.start();
  const frameSeconds = 1 / VIDEO.framesASecond;
  let frames = 0;
  for (const { lastSeconds, pace } of SHOWINGS) {
    const scene = createScene(contextOf(table), sprites, () => false);
    scene.arrange(dress, viewport, ice, largeIce);
    const from = Math.max(0, clip.seconds - lastSeconds);
    const marksAt = replayMarks(clip, from, true);
    const step = frameSeconds * pace;
    for (let at = from; at < clip.seconds + REST_SECONDS * pace; at += step) {
      scene.paint(clip.frameAt(Math.min(at, clip.seconds)), pace < 1 ? marksAt(at) : NO_MARKS, step);
      contextOf(picture).drawImage(table, 0, 0);
      await source.add(frames++ * frameSeconds, frameSeconds);
    }
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer as ArrayBuffer);
}

function iceOf(viewport: Viewport, { emblem }: RinkDress): HTMLCanvasElement {
  const ice = canvasOf(viewport);
  paintIce(contextOf(ice), viewport, emblem);
  paintArena(contextOf(ice), viewport);
  return ice;
}

function canvasOf({ width, height }: { width: number; height: number }): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

function paintCaption(context: CanvasRenderingContext2D, [title = '', detail = '']: string[]): void {
  const top = VIDEO.height - CAPTION_HEIGHT;
  const text = { x: 28, width: VIDEO.width - 220 };
  fillPath(context, `M0 ${top}H${VIDEO.width}V${VIDEO.height}H0Z`, COLOURS.night);
  write(context, title, { ...text, y: top + 36, size: 30, heading: true });
  write(context, detail, { ...text, y: top + 64, size: 20, colour: COLOURS.iceBlue });
  paintPicture(context, logoPicture(), VIDEO.width - 100, top + CAPTION_HEIGHT / 2, 36);
}
