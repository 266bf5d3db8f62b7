import type { Clip } from '../../core/match/clip.ts';
import type { Point } from '../../core/match/geometry.ts';
import { clamp } from '../../core/match/plane.ts';
import type { Marks } from './marks.ts';
import { CLOSEST_ZOOM } from './viewport.ts';

/** In seconds of play, as are all these. Short enough that a bounce keeps its corner. */
const PATH_EVERY = 0.004;
/** The picture closes in from this long before the clip's end, and takes that long over it. */
const CLOSING = { from: 1.8, takes: 0.45 };
/** It follows the puck's places at these times from now, so that it glides, and is there before a shot. */
const FOLLOWED = Array.from({ length: 25 }, (_, place) => (place - 9) * 0.04);

/** Gives, for any moment of a goal's clip from `from` on, the puck's path so far and where the picture closes in. */
export function replayMarks(clip: Clip, from: number, closesIn: boolean): (seconds: number) => Marks {
  const count = Math.ceil((clip.seconds - from) / PATH_EVERY) + 1;
  const path = Array.from({ length: count }, (_, index) => clip.puckAt(from + index * PATH_EVERY));
  const starts = Math.max(from, clip.seconds - CLOSING.from);
  return (seconds) => {
    const share = closesIn ? clamp((seconds - starts) / CLOSING.takes, 0, 1) : 0;
    const zoom = 1 + (CLOSEST_ZOOM - 1) * share * share * (3 - 2 * share);
    return {
      path: path.slice(0, Math.floor((seconds - from) / PATH_EVERY) + 1),
      closeUp: { zoom, centre: middleOf(FOLLOWED.map((offset) => clip.puckAt(seconds + offset))) },
    };
  };
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}
