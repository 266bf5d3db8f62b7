import { ICE_LENGTH, ICE_WIDTH, type Point } from '../../core/match/geometry.ts';
import { clamp } from '../../core/match/plane.ts';
import type { Side } from '../../core/match/sides.ts';
import { fontOf } from '../art/picture.ts';
import { COLOURS } from '../art/theme.ts';
import { standAt, type Viewport } from './viewport.ts';

const SECONDS = 0.9;
const SIZE = 30;
/** In units: a remark starts this far over its skater, and rises by a third as much again. */
const HEIGHT = 66;
/** Remarks keep this far inside the boards, so that none leaves the picture. */
const INSET = 80;

/** A word over a skater, about the stroke that he has just made. */
export interface Remark {
  side: Side;
  text: string;
  isPraise: boolean;
  at: Point;
}

export interface Remarks {
  /** It takes the place of that side's last. */
  add(remark: Remark): void;
  advance(seconds: number): void;
  paint(context: CanvasRenderingContext2D, viewport: Viewport): void;
}

export function createRemarks(reducedMotion: () => boolean): Remarks {
  const shown = new Map<Side, Remark & { age: number }>();
  return {
    add(remark) {
      const [x, y] = [ICE_LENGTH / 2 - INSET, ICE_WIDTH / 2 - INSET];
      shown.set(remark.side, { ...remark, at: { x: clamp(remark.at.x, -x, x), y: clamp(remark.at.y, -y, y) }, age: 0 });
    },
    advance(seconds) {
      for (const [side, remark] of shown) {
        remark.age += seconds / SECONDS;
        if (remark.age >= 1) shown.delete(side);
      }
    },
    paint(context, viewport) {
      for (const { text, isPraise, at, age } of shown.values()) {
        const y = -HEIGHT * (1 + (reducedMotion() ? 0 : age / 3));
        standAt(context, viewport, at);
        context.globalAlpha = Math.min(1, 4 * (1 - age));
        context.font = fontOf(SIZE, true);
        context.textAlign = 'center';
        context.lineJoin = 'round';
        context.lineWidth = 8;
        context.strokeStyle = COLOURS.night;
        context.strokeText(text, 0, y);
        context.fillStyle = isPraise ? COLOURS.gold : COLOURS.white;
        context.fillText(text, 0, y);
      }
      context.globalAlpha = 1;
    },
  };
}
